import { randomUUID } from 'node:crypto'
import { PERMISSIONS, type Permission } from '#contracts/permissions.ts'
import { createClient } from '#modules/clients/index.ts'
import { createRole, createUser, hashNewPassword, startSession } from '#modules/identity/index.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import type { RunningServer } from '#server/start-server.ts'
import { Api } from './api.ts'
import { sharedServer } from './server.ts'

export const PASSWORD = 'a lintel over every door'
let passwordHash: Promise<string> | undefined

export interface TestUser {
  userId: string
  username: string
  api: Api
}

interface UserOptions {
  /** All of them, unless given. */
  permissions?: readonly Permission[]
  siteIds?: readonly string[]
  forceChangePassword?: boolean
}

export interface Tenant extends TestUser {
  server: RunningServer
  clientId: string
  addUser(this: void, options?: UserOptions): Promise<TestUser>
  /** For what no endpoint shows, such as the audit log. */
  inDatabase<T>(this: void, run: (work: ClientWork) => Promise<T>): Promise<T>
}

/** A new client, signed in as a user who may do everything in it. */
export async function newTenant(on?: RunningServer): Promise<Tenant> {
  const server = on ?? (await sharedServer())
  const { transactions, manifests } = server.platform
  const clientId = await transactions.acrossClients('test', (work) =>
    createClient(work, manifests, SYSTEM, { name: `Client ${randomUUID()}` }),
  )

  async function addUser({ permissions = PERMISSIONS, ...options }: UserOptions = {}): Promise<TestUser> {
    passwordHash ??= hashNewPassword(PASSWORD)
    const username = `user-${randomUUID()}`
    const values = {
      username,
      displayName: 'Test User',
      passwordHash: await passwordHash,
      roleName: username,
    }
    return transactions.acrossClients('test', async (work) => {
      const { userId } = await work.withinClient(clientId, SYSTEM, async (inside) => {
        await createRole(inside, values.roleName, [...permissions])
        return createUser(inside, { ...values, ...options })
      })
      return { userId, username, api: new Api(server.url, await startSession(work, userId)) }
    })
  }

  return {
    ...(await addUser()),
    server,
    clientId,
    addUser,
    inDatabase: (run) => transactions.confined({ clientId, siteIds: null }, SYSTEM, run),
  }
}
