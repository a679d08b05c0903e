import { type MailServer, startMailServer } from '#testing/smtp.ts'
import { test as base } from './test.ts'

/** Here `lintel` sends its mail to `smtp`, a real SMTP server on loopback, and takes `settings` besides. */
export const test = base.extend<{ smtp: MailServer; settings: Record<string, string> }>({
  settings: {},
  async smtp({ needsBrowser: _ }, provide) {
    const smtp = await startMailServer()
    await provide(smtp)
    await smtp.stop()
  },
  lintel: async ({ smtp, settings, serve }, provide) =>
    provide(await serve({ ...smtp.settings, ...settings })),
})
