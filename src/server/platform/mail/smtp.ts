import type { NodemailerError } from 'nodemailer'
import { SECOND_MS } from '../clock.ts'
import type { Handover } from './handover.ts'
import type { MailSettings } from './mail-settings.ts'

export interface Attachment {
  fileName: string
  contentType: string
  body: Uint8Array
}

interface Mail {
  /** The same on every attempt, so that a mailbox can drop a copy of one whose acceptance we never heard. */
  id: string
  date: string
  to: string
  subject: string
  text: string
  html: string
  attachments: readonly Attachment[]
}

/** The library's own run to ten minutes, and a sign-in code would be waiting behind them. */
const TIMEOUTS = {
  dnsTimeout: 10 * SECOND_MS,
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 15 * SECOND_MS,
  socketTimeout: 30 * SECOND_MS,
}
const AUTHENTICATION_REQUIRED = 530

/** A 5xx for the greeting, STARTTLS or the login is a fault in the settings, and says nothing of the message. */
function isFinal({ code, responseCode, permanent }: NodemailerError): boolean {
  const concernsMessage = code === 'EENVELOPE' || code === 'EMESSAGE'
  return concernsMessage && responseCode !== AUTHENTICATION_REQUIRED && permanent !== false
}

export async function sendBySmtp(settings: MailSettings, mail: Mail): Promise<Handover> {
  const { host, port, tls, login, from } = settings
  const { createTransport } = await import('nodemailer')
  const transport = createTransport({
    host,
    port,
    auth: login,
    secure: tls === 'implicit',
    // Otherwise whoever is in between can hide the offer of STARTTLS, and read the password and the mail.
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
    disableFileAccess: true,
    disableUrlAccess: true,
    ...TIMEOUTS,
  })
  try {
    await transport.sendMail({
      messageId: `<${mail.id}@${from.address.split('@').at(-1)}>`,
      date: new Date(mail.date),
      from,
      // As text it would be parsed, and could name several.
      to: { name: '', address: mail.to },
      subject: mail.subject,
      text: mail.text,
      html: mail.html,
      attachments: mail.attachments.map(({ fileName, contentType, body }) => ({
        filename: fileName,
        contentType,
        content: Buffer.from(body),
      })),
      headers: { 'Auto-Submitted': 'auto-generated' },
    })
    return { outcome: 'accepted' }
  } catch (error) {
    if (!(error instanceof Error)) throw error
    return { outcome: isFinal(error) ? 'refused' : 'deferred', reason: error.message }
  } finally {
    transport.close()
  }
}
