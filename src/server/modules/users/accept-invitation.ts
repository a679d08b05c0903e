import { and, eq, isNull, ne, not } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { INVITATION_PREFIX, type Invitation, type userInvitationApi } from '#contracts/user-invitations.ts'
import { findCode, hashNewPassword, spendCode, startSession, users } from '#modules/identity/index.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { Refused } from '#platform/errors.ts'
import type { PublicContext } from '#platform/http/handler.ts'
import { user } from '#schema/identity.ts'
import { identityProvider } from '#schema/sign-on.ts'
import { userInvitation } from '#schema/user-invitations.ts'
import { clientOf } from './find-user.ts'
import { admitInvited } from './invitations.ts'
import { rolesOf, sitesOf } from './membership.ts'

const noLongerWorks = (): Refused =>
  new Refused(404, 'This invitation has been used, replaced or withdrawn, or it has expired')

function codeIn(reference: string): string {
  if (!reference.startsWith(INVITATION_PREFIX)) throw noLongerWorks()
  return reference.slice(INVITATION_PREFIX.length)
}

/** The user's row is held, so that nobody disables or withdraws them half-way through. */
async function findInvited(work: OpenWork, reference: string) {
  const code = await findCode(work, 'invitation', codeIn(reference))
  if (!code) throw noLongerWorks()
  const [found] = await work.db
    .select({ row: user, invitedBy: userInvitation.invitedBy })
    .from(user)
    .innerJoin(userInvitation, eq(userInvitation.userId, user.userId))
    .where(and(eq(user.userId, code.userId), isNull(user.passwordHash), not(user.isDisabled)))
    .for('no key update')
  if (!found) throw noLongerWorks()
  return found
}

export function findInvitation(
  { platform }: PublicContext,
  { reference }: { reference: string },
): Promise<Invitation> {
  return platform.transactions.acrossClients('account-recovery', async (work) => {
    const { row, invitedBy } = await findInvited(work, reference)
    return work.withinClient(row.clientId, SYSTEM, async (inside) => {
      const { name: clientName, domain, requiredPasswordStrength } = await clientOf(inside)
      const [provider] = await inside.db
        .select()
        .from(identityProvider)
        .where(ne(identityProvider.mode, 'off'))
      return {
        firstName: row.firstName,
        email: row.email,
        invitedBy,
        clientName,
        groupNames: (await rolesOf(inside, row.userId)).map(({ name }) => name),
        siteNames: (await sitesOf(inside, row.userId)).map(({ name }) => name),
        requiredPasswordStrength,
        signOnName: domain && provider ? provider.name : null,
      }
    })
  })
}

/** Returns the new session's token. If anything is refused, the link still works. */
export async function acceptInvitation(
  context: PublicContext,
  { reference, username, password }: ParsedInputOf<typeof userInvitationApi.accept>,
): Promise<string> {
  const { transactions, manifests } = context.platform
  const { requiredPasswordStrength } = await findInvitation(context, { reference })
  const passwordHash = await hashNewPassword(password, requiredPasswordStrength)

  return transactions.acrossClients('account-recovery', async (work) => {
    const { row } = await findInvited(work, reference)
    if (!(await spendCode(work, 'invitation', codeIn(reference)))) throw noLongerWorks()
    await work.withinClient(row.clientId, row, async (inside) => {
      const joined = await users.update(inside, row, { username, passwordHash, forceChangePassword: false })
      users.audit(inside, joined, 'accept-invitation')
      await admitInvited(inside, manifests, row.userId)
    })
    return startSession(work, row.userId, context)
  })
}
