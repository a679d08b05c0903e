import { describe, expect, it } from 'vitest'
import { authenticationApi } from '#contracts/authentication.ts'
import { clientApi } from '#contracts/clients.ts'
import { feedbackApi } from '#contracts/feedback.ts'
import { problemWith } from '#testing/api.ts'
import { guestOf } from '#testing/relationships.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

async function readerOf(sender) {
  const [{ api }, { name }] = [await newStaff(), await sender.api.call(clientApi.own)]
  return {
    api,
    find: async (filters = {}) => (await api.call(feedbackApi.list, { query: name, ...filters })).datums,
  }
}

describe('feedback', () => {
  it("reaches staff, with the sender's address only where contact is okay", async () => {
    const sender = await newTenant()
    const open = {
      thumbsUp: true,
      message: '<b>Quick</b>',
      contactOkay: true,
      currentUrl: '/administration/fob',
    }
    expect((await sender.api.send(feedbackApi.send, open)).status).toBe(200)
    await sender.api.call(feedbackApi.send, { thumbsUp: null, message: 'Slow', contactOkay: false })

    const { find } = await readerOf(sender)
    expect(await find({ contactOkay: true })).toMatchObject([
      { ...open, senderName: 'Test User', senderEmail: sender.email },
    ])
    expect(await find({ contactOkay: false })).toMatchObject([
      { message: 'Slow', thumbsUp: null, senderEmail: null },
    ])
    expect([(await find({ thumbsUp: true })).length, (await find({ thumbsUp: false })).length]).toEqual([
      1, 0,
    ])
  })

  it('is marked read, and unread again', async () => {
    const sender = await newTenant()
    const { feedbackId } = await sender.api.call(feedbackApi.send, { thumbsUp: false })
    const { api, find } = await readerOf(sender)
    const read = await api.call(feedbackApi.mark, { feedbackId, isRead: true })
    expect([await find({ isRead: true }), await find({ isRead: false })]).toEqual([[read], []])
    expect((await api.call(feedbackApi.mark, { feedbackId, isRead: false })).readAt).toBeNull()
  })

  it("is the sender's own client's, wherever they are browsing", async () => {
    const owner = await newTenant()
    const contractor = await guestOf(owner, 'contractor')
    const { api, userId, clientId } = contractor
    await api.call(authenticationApi.setBrowsingClient, { userId, clientId: owner.clientId })
    await api.call(feedbackApi.send, { message: 'Hello' })
    expect(await (await readerOf(contractor)).find()).toMatchObject([{ clientId }])
  })

  it('must say something', async () => {
    const { api } = await newTenant()
    expect(await api.refusal(feedbackApi.send, { thumbsUp: null, message: ' ', contactOkay: true })).toEqual(
      problemWith('message', 'Choose a thumb, or write a message'),
    )
  })
})
