import { describe, expect, it } from 'vitest'
import { personApi } from '#contracts/people.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { userApi } from '#contracts/users.ts'
import { problemWith } from '#testing/api.ts'
import { addPerson } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

async function linked() {
  const tenant = await newTenant()
  const { userId } = await tenant.addUser({ displayName: 'Ada at the desk', roleName: 'Office staff' })
  const { personId } = await addPerson(tenant.api)
  return { ...tenant, link: await tenant.api.call(userLinkApi.create, { userId, personId }) }
}

describe('a user link', () => {
  it('is found from either end, or by either name', async () => {
    const { api, link, userId } = await linked()
    await api.call(userLinkApi.create, {
      userId,
      personId: (await addPerson(api, { surname: 'King' })).personId,
    })
    expect(link).toMatchObject({ userName: 'Ada at the desk', personName: 'Ada Good' })
    for (const query of [
      { userId: link.userId },
      { personId: link.personId },
      { query: 'desk' },
      { query: 'good' },
    ]) {
      expect((await api.call(userLinkApi.list, query)).datums).toEqual([link])
    }
  })

  it('takes no user or person who is in another, and says so before saving', async () => {
    const { api, link, userId } = await linked()
    const { userLinkId, personId } = link
    expect(await api.refusal(userLinkApi.create, { userId: link.userId, personId })).toEqual({
      status: 422,
      errors: [
        { property: 'userId', message: 'Ada at the desk is already part of another link.' },
        { property: 'personId', message: 'Ada Good is already part of another link.' },
      ],
    })
    const message = 'Ada Good is already part of another link.'
    expect(await api.call(userLinkApi.validate, { userLinkId: 'new', userId, personId })).toEqual({
      valid: false,
      message,
    })
    expect(await api.call(userLinkApi.validate, { userLinkId, userId, personId })).toEqual({
      valid: true,
      message: null,
    })

    const other = await api.call(userLinkApi.create, {
      userId,
      personId: (await addPerson(api, { surname: 'King' })).personId,
    })
    expect(await api.refusal(userLinkApi.update, { userLinkId: other.userLinkId, personId })).toEqual(
      problemWith('personId', message),
    )
  })

  it('can be moved to another user, but not to one of another client', async () => {
    const [{ api, link, userId }, stranger] = [await linked(), await newTenant()]
    const { userLinkId, version } = link
    expect(await api.refusal(userLinkApi.update, { userLinkId, userId: stranger.userId })).toEqual(
      problemWith('userId', 'Failed to find user'),
    )
    expect((await api.call(userLinkApi.update, { userLinkId, version, userId })).userName).toBe('Test User')
    expect((await api.refusal(userLinkApi.update, { userLinkId, version, userId: link.userId })).status).toBe(
      409,
    )
  })

  it('goes with its user or its person, and takes neither with it', async () => {
    for (const [endpoint, key] of [
      [userApi.remove, 'userId'],
      [personApi.remove, 'personId'],
      [userLinkApi.remove, 'userLinkId'],
    ]) {
      const { api, link } = await linked()
      await api.call(endpoint, { [key]: link[key] })
      const countOf = async ({ list }) => (await api.call(list)).totalCount
      expect([await countOf(userLinkApi), await countOf(userApi), await countOf(personApi)]).toEqual([
        0,
        key === 'userId' ? 1 : 2,
        key === 'personId' ? 0 : 1,
      ])
    }
  })
})
