import { SECOND_MS } from '../clock.ts'
import type { Callback } from '../http/callbacks.ts'
import type { Handover } from '../mail/handover.ts'
import { economise, whyTooLong } from './segments.ts'
import { type SmsSettings, whyNotTextable } from './sms-settings.ts'

interface Text {
  to: string
  body: string
  /** How much longer it is of use. Without this, Twilio may keep it queued for ten hours. */
  lifeMs: number | undefined
  /** Where Twilio is to report on it. */
  reportUrl: string | undefined
}

const TIMEOUT_MS = 15 * SECOND_MS
const MAX_VALIDITY_SECONDS = 36_000

/** The SDK is large, and most installations send no texts. */
const loadSdk = async () => (await import('twilio')).default

/** The SDK loads each part when it is first used, which the first alarm's text should not wait for. It sends nothing. */
export async function warmTwilio({ accountSid, authToken }: SmsSettings): Promise<unknown> {
  return new (await loadSdk()).Twilio(accountSid, authToken).messages
}

export async function sendByTwilio(settings: SmsSettings, text: Text): Promise<Handover> {
  const body = economise(text.body)
  const barred = whyNotTextable(settings, text.to) ?? whyTooLong(body)
  if (barred) return { outcome: 'refused', reason: barred }

  const { accountSid, authToken, from, apiUrl } = settings
  const sdk = await loadSdk()
  const client = new sdk.Twilio(accountSid, authToken, { timeout: TIMEOUT_MS, keepAlive: false })
  if (apiUrl) client.api.baseUrl = apiUrl
  try {
    const { sid } = await client.messages.create({
      to: text.to,
      body,
      ...(/^MG.{32}$/.test(from) ? { messagingServiceSid: from } : { from }),
      ...(text.lifeMs !== undefined && { validityPeriod: validitySeconds(text.lifeMs) }),
      ...(text.reportUrl && { statusCallback: text.reportUrl }),
    })
    return { outcome: 'accepted', reference: sid }
  } catch (error) {
    if (!(error instanceof Error)) throw error
    if (!(error instanceof sdk.RestException)) return { outcome: 'deferred', reason: error.message }
    // A 401 or a 404 concerns the account, and a 429 or a 5xx the moment. Only a 400 concerns this text.
    const reason = `Twilio error ${error.code ?? error.status}: ${error.message}`
    return { outcome: error.status === 400 ? 'refused' : 'deferred', reason }
  }
}

function validitySeconds(lifeMs: number): number {
  return Math.min(Math.max(Math.floor(lifeMs / SECOND_MS), 1), MAX_VALIDITY_SECONDS)
}

interface TextReport {
  reference: string | undefined
  progress: 'accepted' | 'delivered' | 'undelivered'
  reason: string
}

const ENDINGS: Record<string, TextReport['progress']> = {
  delivered: 'delivered',
  read: 'delivered',
  undelivered: 'undelivered',
  failed: 'undelivered',
  canceled: 'undelivered',
}

/** Nothing, unless Twilio signed it. The signature covers the public URL, not the one behind a proxy. */
async function signedFields(
  { authToken }: SmsSettings,
  { url, headers, body }: Callback,
): Promise<Record<string, string> | undefined> {
  const fields = Object.fromEntries(new URLSearchParams(body))
  const signature = String(headers['x-twilio-signature'] ?? '')
  return (await loadSdk()).validateRequest(authToken, signature, url, fields) ? fields : undefined
}

interface IncomingText {
  reference: string | undefined
  from: string
  body: string
}

export async function readTwilioText(
  settings: SmsSettings,
  callback: Callback,
): Promise<IncomingText | undefined> {
  const fields = await signedFields(settings, callback)
  return fields && { reference: fields.MessageSid, from: fields.From ?? '', body: fields.Body ?? '' }
}

export async function readTwilioReport(
  settings: SmsSettings,
  callback: Callback,
): Promise<TextReport | undefined> {
  const fields = await signedFields(settings, callback)
  if (!fields) return undefined

  const { MessageSid, MessageStatus = '', ErrorCode } = fields
  return {
    reference: MessageSid,
    progress: ENDINGS[MessageStatus] ?? 'accepted',
    reason: `Twilio reported it ${MessageStatus}${ErrorCode ? `, with error ${ErrorCode}` : ''}`,
  }
}
