import { randomBytes } from 'node:crypto'
import { Webhook as Signer } from 'standardwebhooks'
import type { DeliveryAttempt } from '#contracts/webhooks.ts'
import { SECOND_MS } from '#platform/clock.ts'
import { BarredHost } from '#platform/outbound/host-guard.ts'
import type { Platform } from '#platform/platform.ts'
import { askedToWaitMs } from './back-off.ts'
import type { WebhookRow } from './webhook-store.ts'

export const TIMEOUT_MS = 15 * SECOND_MS

export interface Message {
  type: string
  timestamp: string
  data: object
}

export interface Sent {
  attempt: DeliveryAttempt
  /** What the receiver asked for, if it refused. */
  waitMs: number
}

const PROBLEMS: Record<string, string> = {
  ABORT_ERR: `It did not answer within ${TIMEOUT_MS / SECOND_MS} seconds`,
  ENOTFOUND: 'Its name was not found',
  EAI_AGAIN: 'Its name could not be looked up',
  ECONNREFUSED: 'It refused the connection',
  ECONNRESET: 'It closed the connection without answering',
}

export const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`

/** The system's own words are never shown, as they name addresses. */
function problemOf(error: unknown): string {
  if (error instanceof BarredHost) return error.message
  const { code = '' } = error as NodeJS.ErrnoException
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/.test(code)) return 'Its certificate is not trusted'
  return PROBLEMS[code] ?? 'It could not be reached'
}

function problemWithStatus(status: number): string | null {
  if (status >= 200 && status < 300) return null
  return `It answered ${status}${status >= 300 && status < 400 ? ', and redirects are not followed' : ''}`
}

/** One try. It never throws for anything that the receiver does. */
export async function send(
  { hostGuard, secrets, clock }: Platform,
  { url, secretSealed, oldSecretSealed, oldSecretEndsAt }: WebhookRow,
  { id, message, stopping }: { id: string; message: Message; stopping?: AbortSignal },
): Promise<Sent> {
  const now = clock.now()
  const at = now.toISOString()
  const body = JSON.stringify(message)
  const overlapping = oldSecretSealed && oldSecretEndsAt && oldSecretEndsAt > at ? [oldSecretSealed] : []
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Lintel',
    'webhook-id': id,
    'webhook-timestamp': Math.floor(now.getTime() / SECOND_MS),
    'webhook-signature': [secretSealed, ...overlapping]
      .map((sealed) => new Signer(secrets.open(sealed)).sign(id, now, body))
      .join(' '),
  }

  const started = performance.now()
  const attempt = (httpStatus: number | null, problem: string | null): DeliveryAttempt => ({
    at,
    httpStatus,
    problem,
    durationMs: Math.round(performance.now() - started),
  })
  try {
    const answer = await hostGuard.exchange(new URL(url), { headers, body, timeoutMs: TIMEOUT_MS, stopping })
    const problem = problemWithStatus(answer.status)
    const waitMs = problem ? askedToWaitMs(answer.headers['retry-after'], now) : 0
    return { attempt: attempt(answer.status, problem), waitMs }
  } catch (error) {
    return { attempt: attempt(null, problemOf(error)), waitMs: 0 }
  }
}
