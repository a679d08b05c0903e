import { accountApi } from '#contracts/account.ts'
import { post } from '#modules/messages/send.ts'
import type { SweepPart } from './part.ts'

export const accountPart: SweepPart = {
  async build({ inDatabase, addUser }, name) {
    const envelope = { to: 'someone@example.org', subject: name('mail') }
    const messageId = await inDatabase((work) =>
      post(work, 'email', envelope, { paragraphs: [name('body')] }),
    )
    const [session] = await (await addUser({ displayName: name('user') })).api.call(accountApi.sessions)
    return { ids: { messageId, sessionId: session?.sessionId ?? null } }
  },
  extras: {
    'POST /outbox/test-mail': () => ({ email: 'someone@example.org' }),
    'POST /outbox/test-text': () => ({ number: '07700 900123' }),
  },
  open: [
    'POST /authentication/request-token',
    'POST /authentication/forgot-password',
    'POST /authentication/check-reset-code',
    'POST /authentication/reset-password',
  ],
}
