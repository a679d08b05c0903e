import { createECDH } from 'node:crypto'
import type { BrowserSubscription } from '#contracts/messages.ts'
import { SECOND_MS } from '../clock.ts'
import type { Config } from '../config.ts'
import type { Handover } from '../mail/handover.ts'
import { BarredHost } from '../outbound/host-guard.ts'
import type { Platform } from '../platform.ts'
import type { Secrets } from '../secrets.ts'

const TIMEOUT_MS = 5 * SECOND_MS
const CURVE = 'prime256v1'

interface Push {
  to: BrowserSubscription
  /** What `push-worker.js` shows. */
  notification: { title: string; body: string; url: string | undefined }
  /** Without a limit, a push service would keep it for four weeks. */
  lifeMs: number
}

/** Browsers subscribe with the public half. Being derived, it is the same on every instance and at every start. */
export function vapidKeysOf(secrets: Secrets): { publicKey: string; privateKey: string } {
  const privateKey = secrets.keyFor('web push')
  const pair = createECDH(CURVE)
  pair.setPrivateKey(privateKey)
  return { publicKey: pair.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') }
}

/** Whether a message could be encrypted to a browser's key. */
export function isUsableKey(key: string): boolean {
  const pair = createECDH(CURVE)
  pair.generateKeys()
  try {
    return pair.computeSecret(key, 'base64url').length > 0
  } catch {
    return false
  }
}

/** How a push service could reach the operator. It must be an https or a mailto URL. */
function contactOf({ publicUrl, mail }: Config): string {
  if (publicUrl?.startsWith('https:')) return publicUrl
  return `mailto:${mail?.from.address ?? 'lintel@example.org'}`
}

/** `lapsed` means that the browser has unsubscribed, and nothing will reach it again. */
export async function sendByWebPush(
  { config, secrets, hostGuard }: Pick<Platform, 'config' | 'secrets' | 'hostGuard'>,
  { to, notification, lifeMs }: Push,
): Promise<Handover | { outcome: 'lapsed' }> {
  const { generateRequestDetails } = await import('web-push')
  const { headers, body } = generateRequestDetails(to, JSON.stringify(notification), {
    vapidDetails: { subject: contactOf(config), ...vapidKeysOf(secrets) },
    TTL: Math.max(Math.floor(lifeMs / SECOND_MS), 1),
    urgency: 'high',
  })
  try {
    const status = await hostGuard.post(new URL(to.endpoint), { headers, body, timeoutMs: TIMEOUT_MS })
    if (status >= 200 && status < 300) return { outcome: 'accepted' }
    if (status === 404 || status === 410) return { outcome: 'lapsed' }
    const reason = `The browser's push service answered ${status}`
    return { outcome: status === 429 || status >= 500 ? 'deferred' : 'refused', reason }
  } catch (error) {
    if (!(error instanceof Error)) throw error
    return { outcome: error instanceof BarredHost ? 'refused' : 'deferred', reason: error.message }
  }
}
