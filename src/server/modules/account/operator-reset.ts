import { endSessions, hashPassword, type UserRow, users } from '#modules/identity/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { Transactions } from '#platform/database/transactions.ts'
import type { Author } from '#platform/database/work.ts'
import { OperatorError } from '#platform/errors.ts'
import type { Manifest } from '#platform/platform.ts'
import { user } from '#schema/identity.ts'
import { replacePassword } from './change-password.ts'
import { findHolder } from './holder.ts'
import { readableSecret } from './short-codes.ts'
import { replaceFactor } from './two-factor-setup.ts'

const OPERATOR: Author = { userId: null, displayName: 'Command line' }

/** For whoever runs the server. Returns the user as they now are, and their temporary password. */
export async function resetAsOperator(
  transactions: Transactions,
  manifests: readonly Manifest[],
  { username, clearTwoFactor }: { username: string; clearTwoFactor: boolean },
): Promise<{ account: UserRow; password: string }> {
  const password = readableSecret(5)
  const passwordHash = await hashPassword(password)

  return transactions.acrossClients('account-recovery', async (work) => {
    const found = (await findHolder(work.db, sameText(user.username, username.trim().normalize('NFC'))))?.user
    if (!found) throw new OperatorError(`Failed to find user ${username}`)
    if (!found.passwordHash)
      throw new OperatorError(`${username} has not accepted their invitation. Send it again.`)

    const account = await work.withinClient(found.clientId, OPERATOR, async (inside) => {
      // No job queue runs here. The server finds the mail when it next looks at the outbox.
      const home = { ...inside, enqueue(): void {} }
      const how = "reset by the server's operator"
      const row = await replacePassword(home, await users.lock(home, found.userId), {
        passwordHash,
        how,
        isTemporary: true,
      })
      users.audit(home, row, 'reset-password')
      for (const manifest of manifests) await manifest.afterPasswordSet?.(home, row.userId)
      return clearTwoFactor ? replaceFactor(home, row) : row
    })
    await endSessions(work, account.userId)
    return { account, password }
  })
}
