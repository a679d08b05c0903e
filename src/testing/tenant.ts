import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import type { Permission } from '#contracts/permissions.ts'
import { createClient } from '#modules/clients/index.ts'
import {
  ADMINISTRATORS,
  createRole,
  createUser,
  hashNewPassword,
  type NewUser,
  startSession,
} from '#modules/identity/index.ts'
import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import { client } from '#schema/clients.ts'
import type { RunningServer } from '#server/start-server.ts'
import { Api } from './api.ts'
import { sharedServer } from './server.ts'

export const PASSWORD = 'a lintel over every door'
let passwordHash: Promise<string> | undefined

export interface TestUser {
  userId: string
  username: string
  email: string
  api: Api
}

interface UserOptions extends Partial<Omit<NewUser, 'username' | 'email'>> {
  /** Without these or a group's name, the user is an administrator. */
  permissions?: readonly Permission[]
}

export interface Tenant extends TestUser {
  server: RunningServer
  clientId: string
  addUser(this: void, options?: UserOptions): Promise<TestUser>
  /** For what no endpoint shows. */
  inDatabase<T>(this: void, run: (work: ClientWork) => Promise<T>): Promise<T>
}

/** A new client, signed in as its administrator. It is a site owner unless the values say otherwise. */
export async function newTenant(
  on?: RunningServer,
  values: Partial<typeof client.$inferInsert> = {},
): Promise<Tenant> {
  const server = on ?? (await sharedServer())
  const { transactions, manifests } = server.platform
  const clientId = await transactions.acrossClients('test', (work) =>
    createClient(work, manifests, SYSTEM, { name: `Client ${randomUUID()}`, ...values }),
  )
  return enterClient(server, clientId)
}

export function newInstaller(on?: RunningServer): Promise<Tenant> {
  return newTenant(on, { isEngineer: true })
}

/** A new administrator of the provider, which every test on the same server shares. */
export async function newStaff(on?: RunningServer): Promise<Tenant> {
  const server = on ?? (await sharedServer())
  const [provider] = await server.platform.transactions.readAcrossClients('test', (db) =>
    db.select().from(client).where(eq(client.isProvider, true)),
  )
  return provider ? enterClient(server, provider.clientId) : newTenant(server, { isProvider: true })
}

/** As a new administrator of a client that exists. */
export async function enterClient(server: RunningServer, clientId: string): Promise<Tenant> {
  const { transactions } = server.platform

  async function addUser({ permissions, ...options }: UserOptions = {}): Promise<TestUser> {
    passwordHash ??= hashNewPassword(PASSWORD)
    const username = `user-${randomUUID()}`
    const email = `${username}@example.org`
    const values = {
      username,
      email,
      displayName: 'Test User',
      passwordHash: await passwordHash,
      roleName: permissions ? username : ADMINISTRATORS,
    }
    return transactions.acrossClients('test', async (work) => {
      const { userId } = await work.withinClient(clientId, SYSTEM, async (inside) => {
        if (permissions) await createRole(inside, values.roleName, [...permissions])
        return createUser(inside, { ...values, ...options })
      })
      return { userId, username, email, api: new Api(server.url, await startSession(work, userId)) }
    })
  }

  return {
    ...(await addUser()),
    server,
    clientId,
    addUser,
    inDatabase: (run) => transactions.asSystem(clientId, run),
  }
}
