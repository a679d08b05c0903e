import type { LookupAddress } from 'node:dns'
import { once } from 'node:events'
import { type IncomingMessage, request as requestPlainly } from 'node:http'
import { request as requestSecurely } from 'node:https'
import { BarredHost, type HostGuard, pinnedTo } from './host-guard.ts'

const MOST_BYTES = 1024 * 1024
const WITHOUT_BODY = new Set([204, 205, 304])

interface Fetching {
  method?: string
  headers?: Record<string, string>
  body?: string | undefined
  signal: AbortSignal
}

/** Where a web address leads, if the guard would call it. A look-up cannot be cancelled, so it is only left behind. */
export function vetAddress(guard: HostGuard, url: URL, signal: AbortSignal): Promise<LookupAddress[]> {
  return new Promise((resolve, reject) => {
    if (!/^https?:$/.test(url.protocol)) throw new BarredHost(`${url.protocol} is not a web address`)
    signal.throwIfAborted()
    signal.addEventListener('abort', () => reject(signal.reason as Error))
    guard.addressesOf(url).then(resolve, reject)
  })
}

/** Like `fetch`, for a host that a user has named. It follows no redirect, and reads at most 1 MB. */
export async function guardedFetch(
  guard: HostGuard,
  url: URL,
  { method = 'GET', headers, body, signal }: Fetching,
): Promise<Response> {
  const lookup = pinnedTo(await vetAddress(guard, url, signal))
  const send = url.protocol === 'https:' ? requestSecurely : requestPlainly
  const request = send(url, { method, headers, signal, agent: false, lookup })
  // Once the reply has begun, reading it is what fails.
  request.on('error', () => {}).end(body)
  const [reply] = (await once(request, 'response', { signal })) as [IncomingMessage]

  const chunks: Buffer[] = []
  let byteCount = 0
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    byteCount += chunk.length
    if (byteCount > MOST_BYTES) throw new BarredHost(`${url.host} sent more than 1 MB`)
    chunks.push(chunk)
  }
  const status = reply.statusCode ?? 502
  return new Response(WITHOUT_BODY.has(status) ? null : Buffer.concat(chunks), {
    status,
    headers: Object.entries(reply.headersDistinct).map(([name, values = []]) => [name, values.join(', ')]),
  })
}
