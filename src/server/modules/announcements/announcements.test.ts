import { describe, expect, it, onTestFinished } from 'vitest'
import { announcementApi } from '#contracts/announcements.ts'
import { authenticationApi } from '#contracts/authentication.ts'
import { problemWith } from '#testing/api.ts'
import { engineerOf, guestOf } from '#testing/relationships.ts'
import { newStaff, newTenant } from '#testing/tenant.ts'

const shownTo = async ({ api }) =>
  (await api.call(announcementApi.active)).map((it) => it.announcementMessage)
const announce = ({ api }, announcementMessage, values = {}) =>
  api.call(announcementApi.create, { announcementMessage, ...values })
const browse = ({ api, userId }, { clientId }) =>
  api.call(authenticationApi.setBrowsingClient, { userId, clientId })

describe('an announcement', () => {
  it("is shown to its client's users, unless it is hidden or not for the website", async () => {
    const owner = await newTenant()
    const reader = await owner.addUser({ permissions: [] })
    const { announcementId } = await announce(owner, 'Shown', { announcementType: 3 })
    await announce(owner, 'Hidden', { hidden: true })
    await announce(owner, 'Splash', { announcementTheme: 2 })
    await announce(owner, 'Push', { announcementTheme: 3 })
    expect([await shownTo(reader), await shownTo(await newTenant())]).toEqual([['Shown'], []])
    expect((await owner.api.call(announcementApi.list, { announcementType: 3 })).datums).toMatchObject([
      { announcementId },
    ])
    expect((await owner.api.call(announcementApi.list, { hidden: true })).totalCount).toBe(1)

    await owner.api.call(announcementApi.update, { announcementId, hidden: true })
    expect(await shownTo(reader)).toEqual([])
  })

  it("follows a user into other clients, and is not shown to the client's installers", async () => {
    const owner = await newTenant()
    const [installer, manager] = [await engineerOf(owner), await guestOf(owner, 'managing')]
    await announce(owner, "The owner's")
    await announce(installer, "The installer's")
    for (const guest of [installer, manager]) await browse(guest, owner)
    expect([await shownTo(installer), await shownTo(manager)]).toEqual([["The installer's"], ["The owner's"]])
  })

  it("goes to every client only from the provider's staff", async () => {
    const [staff, owner] = [await newStaff(), await newTenant()]
    const { announcementId } = await announce(staff, 'To all', { forEveryClient: true })
    const remover = await newStaff()
    onTestFinished(() => remover.api.call(announcementApi.remove, { announcementId }))
    expect(await shownTo(owner)).toEqual(['To all'])
    expect((await owner.api.call(announcementApi.list)).totalCount).toBe(0)

    const colleague = await staff.addUser({ permissions: ['ANNOUNCEMENT_READ', 'ANNOUNCEMENT_EDIT'] })
    const edit = { announcementId, announcementMessage: 'Changed' }
    expect((await colleague.api.refusal(announcementApi.update, edit)).status).toBe(403)

    await browse(staff, owner)
    for (const { api } of [owner, staff]) {
      const input = { announcementMessage: 'From an owner', forEveryClient: true }
      expect((await api.refusal(announcementApi.create, input)).status).toBe(403)
    }
  })

  it('needs a message and one of the four types, and may be all emoji', async () => {
    const owner = await newTenant()
    const refusalOf = (input) => owner.api.refusal(announcementApi.create, input)
    expect(await refusalOf({ announcementMessage: ' ' })).toEqual(
      problemWith('announcementMessage', 'Announcement message is required'),
    )
    expect(await refusalOf({ announcementMessage: 'a', announcementType: 5 })).toEqual(
      problemWith('announcementType', 'Announcement type must be one of: 1, 2, 3, 4'),
    )
    const message = `a${'🔑'.repeat(100)}`
    expect((await announce(owner, message)).announcementMessage).toBe(message)
  })
})
