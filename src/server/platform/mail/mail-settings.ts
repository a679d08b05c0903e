import * as z from 'zod'
import { isLoopback } from '#system/loopback.ts'

const SUBMISSION_PORT = 587
const IMPLICIT_TLS_PORT = 465
const SENDER = /^(?:"?(?<name>[^<>"]*?)"?\s*<(?<quoted>[^<>\s]+@[^<>\s]+)>|(?<bare>[^<>\s]+@[^<>\s]+))$/

function isSmtpUrl(text: string): boolean {
  try {
    const { protocol, hostname, username, password } = new URL(text)
    decodeURIComponent(username + password)
    return ['smtp:', 'smtps:'].includes(protocol) && hostname !== ''
  } catch {
    return false
  }
}

export const mailVariables = {
  LINTEL_SMTP_URL: z
    .string()
    .refine(isSmtpUrl, 'must be like smtp://user:password@host:587, with symbols percent-encoded')
    .optional(),
  LINTEL_SMTP_REQUIRE_TLS: z.stringbool('must be true or false').optional(),
  LINTEL_MAIL_FROM: z
    .string()
    .trim()
    .regex(SENDER, 'must be an address, or a name and an address: Lintel <doors@example.org>')
    .optional(),
}
type Variables = z.output<z.ZodObject<typeof mailVariables>>

export interface MailSettings {
  host: string
  port: number
  tls: 'implicit' | 'starttls' | 'none'
  login: { user: string; pass: string } | undefined
  from: { name: string; address: string }
}

/** The variables that are missing, given those that are set. */
export function missingForMail(given: Record<string, unknown>): string[] {
  return given.LINTEL_SMTP_URL && !given.LINTEL_MAIL_FROM ? ['LINTEL_MAIL_FROM is needed to send mail'] : []
}

export function mailSettingsFrom(variables: Variables): MailSettings | undefined {
  const sender = SENDER.exec(variables.LINTEL_MAIL_FROM ?? '')?.groups
  if (!variables.LINTEL_SMTP_URL || !sender) return undefined

  const url = new URL(variables.LINTEL_SMTP_URL)
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const port = Number(url.port) || (url.protocol === 'smtps:' ? IMPLICIT_TLS_PORT : SUBMISSION_PORT)
  const needsTls = variables.LINTEL_SMTP_REQUIRE_TLS ?? (port === SUBMISSION_PORT || !isLoopback(host))
  const afterConnecting = needsTls ? 'starttls' : 'none'
  return {
    host,
    port,
    tls: url.protocol === 'smtps:' || port === IMPLICIT_TLS_PORT ? 'implicit' : afterConnecting,
    login: url.username
      ? { user: decodeURIComponent(url.username), pass: decodeURIComponent(url.password) }
      : undefined,
    from: { name: sender.name || 'Lintel', address: sender.quoted ?? sender.bare ?? '' },
  }
}
