import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { callbackify } from 'node:util'
import PostalMime, { type Email } from 'postal-mime'
import { SMTPServer } from 'smtp-server'

const WAIT_MS = 30_000
/** With symbols, as real passwords have. */
const LOGIN = { username: 'doors@example.org', password: 'p@ss:word/1' }

interface ReceivedMail extends Pick<Email, 'from' | 'headers' | 'messageId' | 'attachments'> {
  /** From the envelope. */
  recipients: string[]
  subject: string
  text: string
  html: string
}

/** A real SMTP server on loopback. Give its `settings` to a test server, or to a `lintel serve` process. */
export class MailServer {
  /** Those that it accepted, oldest first. */
  readonly received: ReceivedMail[] = []
  /** Those that it read to the end and then refused. */
  readonly refused: ReceivedMail[] = []
  logins = 0
  /** While it is set, the server answers with this code at this step. */
  refusal: { at: 'login' | 'recipient' | 'data'; code: number } | undefined
  readonly #taken = new Set<ReceivedMail>()
  #server: SMTPServer | undefined
  #port = 0

  get settings(): Record<string, string> {
    const login = `${encodeURIComponent(LOGIN.username)}:${encodeURIComponent(LOGIN.password)}`
    return {
      LINTEL_SMTP_URL: `smtp://${login}@127.0.0.1:${this.#port}`,
      LINTEL_MAIL_FROM: 'Lintel <doors@example.org>',
    }
  }

  /** After a `stop`, it comes back on the same port. */
  async start(): Promise<this> {
    const server = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 100,
      onAuth: ({ username, password }, _session, done) => {
        this.logins += 1
        const isRight = username === LOGIN.username && password === LOGIN.password
        done(isRight ? this.#refusalAt('login') : new Error('Wrong login'), { user: username })
      },
      onRcptTo: (_address, _session, done) => done(this.#refusalAt('recipient')),
      onData: (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address)
        callbackify(async () => this.#receive(await buffer(stream), recipients))(done)
      },
    })
    // A client that is stopped in the middle of a mail resets its connection.
    server.on('error', () => {})
    await new Promise<void>((resolve) => server.listen(this.#port, '127.0.0.1', resolve))
    this.#port = (server.server.address() as AddressInfo).port
    this.#server = server
    return this
  }

  async stop(): Promise<void> {
    const server = this.#server
    this.#server = undefined
    if (server) await new Promise<void>((resolve) => server.close(resolve))
  }

  to(address: string): ReceivedMail[] {
    return this.received.filter(({ recipients }) => recipients.includes(address))
  }

  /** Waits for a mail to this address, with this subject if one is given. Each is handed out once, oldest first. */
  async nextTo(address: string, subject = /(?:)/): Promise<ReceivedMail> {
    for (const deadline = Date.now() + WAIT_MS; Date.now() < deadline; await sleep(20)) {
      const mail = this.to(address).find((it) => !this.#taken.has(it) && subject.test(it.subject))
      if (!mail) continue
      this.#taken.add(mail)
      return mail
    }
    const others = this.received.map((it) => `${it.recipients.join()}: ${it.subject}`)
    throw new Error(`No mail like ${String(subject)} came for ${address}. These did:\n${others.join('\n')}`)
  }

  async #receive(raw: Buffer, recipients: string[]): Promise<void> {
    const {
      from,
      headers,
      messageId,
      attachments,
      subject = '',
      text = '',
      html = '',
    } = await PostalMime.parse(raw)
    const refusal = this.#refusalAt('data')
    const pile = refusal ? this.refused : this.received
    pile.push({ recipients, from, headers, messageId, attachments, subject, text, html })
    if (refusal) throw refusal
  }

  #refusalAt(step: string): Error | null {
    if (this.refusal?.at !== step) return null
    return Object.assign(new Error('Not now, or not ever'), { responseCode: this.refusal.code })
  }
}

export function startMailServer(): Promise<MailServer> {
  return new MailServer().start()
}

/** Where the mail's button leads. */
export function linkIn({ text }: ReceivedMail): string {
  const link = text.match(/^https?:\/\/\S+$/gm)?.at(-1)
  if (!link) throw new Error(`The mail has no link:\n${text}`)
  return link
}
