import { eq } from 'drizzle-orm'
import type { setupApi } from '#contracts/authentication.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { createClient } from '#modules/clients/index.ts'
import { ADMINISTRATORS, createUser, hashNewPassword, startSession } from '#modules/identity/index.ts'
import { installation } from '#platform/database/tables.ts'
import { type Db, SYSTEM } from '#platform/database/work.ts'
import { forbidden } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'

export async function needsSetup(db: Db): Promise<boolean> {
  return (await db.$count(client, eq(client.isProvider, true))) === 0
}

/** On an empty database, the secret for the set-up link. It replaces any that was issued before. */
export function issueSetupToken({ transactions }: Platform): Promise<string | undefined> {
  return transactions.acrossClients('set-up', async ({ db }) => {
    if (!(await needsSetup(db))) return undefined
    const token = randomToken()
    await db.update(installation).set({ setupTokenHash: hashToken(token) })
    return token
  })
}

/** Creates the provider, its first user and a site owner for them to work in. Returns a session token. */
export async function completeSetup(
  { transactions, manifests }: Platform,
  { token, username, password, clientName = 'My organisation' }: ParsedInputOf<typeof setupApi.complete>,
): Promise<string> {
  const passwordHash = await hashNewPassword(password)
  return transactions.acrossClients('set-up', async (work) => {
    const spent = await work.db
      .update(installation)
      .set({ setupTokenHash: null })
      .where(eq(installation.setupTokenHash, hashToken(token)))
      .returning()
    if (spent.length === 0) {
      throw forbidden(
        'This set-up link has been used or replaced. Use the one that Lintel printed when it last started',
      )
    }

    const providerId = await createClient(work, manifests, SYSTEM, {
      name: 'Lintel provider',
      isProvider: true,
    })
    const workingClientId = await createClient(work, manifests, SYSTEM, { name: clientName })
    const { userId } = await work.withinClient(providerId, SYSTEM, (provider) =>
      createUser(provider, {
        username,
        displayName: username,
        passwordHash,
        roleName: ADMINISTRATORS,
        workingClientId,
      }),
    )
    return startSession(work, userId)
  })
}
