import { randomUUID } from 'node:crypto'
import { authenticationApi } from '#contracts/authentication.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { featureApi } from '#contracts/features.ts'
import { type Role, roleApi } from '#contracts/roles.ts'
import { type User, userApi } from '#contracts/users.ts'
import type { RunningServer } from '#server/start-server.ts'
import { Api } from './api.ts'
import { messagesTo } from './outbox.ts'
import type { Tenant } from './tenant.ts'

// Users and user groups made through the API. Usernames and addresses are unique across clients, so each is new.

export const newEmail = (): string => `${randomUUID()}@example.org`

export function addRole(api: Api, fields: Partial<InputOf<typeof roleApi.create>> = {}): Promise<Role> {
  return api.call(roleApi.create, { name: `Group ${randomUUID()}`, ...fields })
}

export async function roleNamed(api: Api, name: string): Promise<Role> {
  const group = (await api.call(roleApi.list, { query: name })).datums.find((it) => it.name === name)
  if (!group) throw new Error(`There is no user group called ${name}`)
  return group
}

export async function featureIdOf(api: Api, name: string): Promise<string> {
  const feature = (await api.call(featureApi.listAvailable)).find((it) => it.name === name)
  if (!feature) throw new Error(`The client has no feature called ${name}`)
  return feature.featureId
}

export function anInvitee(roleId: string): InputOf<typeof userApi.create> & { email: string } {
  return { firstName: 'Ada', surname: 'Good', email: newEmail(), roleIds: [roleId] }
}

/** What follows /register/ in the latest mail to an address. */
export async function referenceSentTo(server: RunningServer, email: string): Promise<string> {
  const [mail] = await messagesTo(server, email)
  const reference = mail?.action?.path.match(/^\/register\/(.+)$/)?.[1]
  if (!reference) throw new Error(`The latest mail to ${email} is not an invitation`)
  return reference
}

/** Into Office staff, unless the fields say otherwise. */
export async function invite(
  { api, server }: Tenant,
  fields: Partial<InputOf<typeof userApi.create>> = {},
): Promise<User & { reference: string }> {
  const user = await api.call(userApi.create, {
    ...anInvitee((await roleNamed(api, 'Office staff')).roleId),
    ...fields,
  })
  return { ...user, reference: await referenceSentTo(server, user.email ?? '') }
}

/** The status of a user's next request. */
export async function statusOf({ api }: { api: Api }): Promise<number> {
  return (await api.send(authenticationApi.user)).status
}

export async function signInWith({ url }: RunningServer, username: string, password: string): Promise<Api> {
  return new Api(url, (await new Api(url).call(authenticationApi.requestToken, { username, password })).token)
}
