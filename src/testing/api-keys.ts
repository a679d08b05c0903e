import { apiKeyApi, type IssuedKey } from '#contracts/api-keys.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import type { Permission } from '#contracts/permissions.ts'
import { Api } from './api.ts'
import { newKeycode } from './records.ts'

/** A new key of this user's, and the way to call with it. */
export async function addKey(
  { api }: { api: Api },
  permissions: readonly Permission[],
  fields: Partial<InputOf<typeof apiKeyApi.create>> = {},
): Promise<IssuedKey & { api: Api }> {
  const key = await api.call(apiKeyApi.create, { name: `Key ${newKeycode()}`, permissions, ...fields })
  return { ...key, api: new Api(api.url, key.secret) }
}
