import { createECDH, type ECDH, randomBytes, randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingHttpHeaders } from 'node:http'
import { createRequire } from 'node:module'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import type { BrowserSubscription } from '#contracts/messages.ts'

const ece = createRequire(import.meta.url)('http_ece') as {
  decrypt(body: Buffer, keys: { version: string; privateKey: ECDH; authSecret: string }): Buffer
}

interface FakeBrowser {
  subscription: BrowserSubscription
  /** What its push service answers. */
  status: number
  received: { headers: IncomingHttpHeaders; notification: Record<string, string> }[]
  open(body: Buffer): Record<string, string>
}

export function newBrowser(endpoint: string): FakeBrowser {
  const privateKey = createECDH('prime256v1')
  const keys = { p256dh: privateKey.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') }
  const open = (body: Buffer): Record<string, string> =>
    JSON.parse(
      ece.decrypt(body, { version: 'aes128gcm', privateKey, authSecret: keys.auth }).toString(),
    ) as Record<string, string>
  return { subscription: { endpoint, keys }, status: 201, received: [], open }
}

/** A push service on loopback, which decrypts each message as its browser would. */
export async function startPushService() {
  const browsers = new Map<string | undefined, FakeBrowser>()
  const server = createServer((request, response) => {
    void buffer(request).then((body) => {
      const browser = browsers.get(request.url)
      browser?.received.push({ headers: request.headers, notification: browser.open(body) })
      response.writeHead(browser?.status ?? 404, { location: '/elsewhere' }).end()
    })
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    settings: { LINTEL_ALLOWED_NETWORKS: '127.0.0.1' },
    addBrowser(): FakeBrowser {
      const path = `/${randomUUID()}`
      const browser = newBrowser(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`)
      browsers.set(path, browser)
      return browser
    },
    stop: () => once(server.close(), 'close'),
  }
}
