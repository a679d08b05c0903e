import { post } from '#modules/messages/send.ts'
import type { SweepPart } from './part.ts'

export const accountPart: SweepPart = {
  async build({ inDatabase }, name) {
    const envelope = { to: 'someone@example.org', subject: name('mail') }
    const messageId = await inDatabase((work) =>
      post(work, 'email', envelope, { paragraphs: [name('body')] }),
    )
    return { ids: { messageId } }
  },
  extras: {
    'POST /outbox/test-mail': () => ({ email: 'someone@example.org' }),
    'POST /outbox/test-text': () => ({ number: '07700 900123' }),
  },
  open: ['POST /authentication/request-token'],
}
