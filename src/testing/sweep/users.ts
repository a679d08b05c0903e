import { featureApi } from '#contracts/features.ts'
import { personApi } from '#contracts/people.ts'
import { roleApi } from '#contracts/roles.ts'
import { userLinkApi } from '#contracts/user-links.ts'
import { userApi } from '#contracts/users.ts'
import { newKeycode } from '../records.ts'
import { newStaff, PASSWORD } from '../tenant.ts'
import type { SweepPart } from './part.ts'

export const usersPart: SweepPart = {
  async build({ api, server }, name) {
    const staff = await newStaff(server)
    const { featureId } = await staff.api.call(featureApi.create, {
      name: name('feature'),
      permissions: ['EVENT_READ'],
    })
    const { roleId } = await api.call(roleApi.create, { name: name('user group') })
    const invite = async (): Promise<string> => {
      const invitee = { firstName: 'Ada', surname: name('invitee'), email: `${newKeycode()}@example.org` }
      return (await api.call(userApi.create, { ...invitee, roleIds: [roleId] })).userId
    }
    const invitedUserId = await invite()
    const { personId } = await api.call(personApi.create, { firstName: 'Ada', surname: name('linked') })
    const { userLinkId } = await api.call(userLinkApi.create, { userId: invitedUserId, personId })
    return {
      ids: { roleId, userLinkId, featureId },
      values: { invitedUserId, unwantedUserId: await invite() },
    }
  },
  extras: {
    'POST /user': ({ ids }) => ({ email: `${newKeycode()}@example.org`, roleIds: [ids.roleId] }),
    'GET /user/validate-username': () => ({ username: newKeycode() }),
    'POST /user/{userId}/set-user-password': () => ({ password: PASSWORD }),
    'POST /user/{userId}/invitation': ({ values }) => ({ userId: values.invitedUserId }),
    'DELETE /user/{userId}/invitation': ({ values }) => ({ userId: values.unwantedUserId }),
    'POST /feature': () => ({ permissions: ['EVENT_READ'] }),
  },
  open: ['POST /user-invitation/find', 'POST /user-invitation/accept'],
}
