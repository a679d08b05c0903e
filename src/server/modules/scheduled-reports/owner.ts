import { eq } from 'drizzle-orm'
import { readStandings, type Standing } from '#modules/identity/index.ts'
import type { Db } from '#platform/database/work.ts'
import { type Actor, ownsSite } from '#platform/http/actor.ts'
import { user } from '#schema/identity.ts'
import { mayRead, type ScheduleRow } from './open-report.ts'
import type { Addressee } from './recipients.ts'

export type Owner = {
  /** Nothing, unless they are still a user here and have an address. */
  addressee: Addressee | undefined
} & ({ actor: Actor; obstacle?: undefined } | { actor?: undefined; obstacle: string })

function obstacleFor(standing: Standing, { ownerName, reportType, siteId }: ScheduleRow): string | undefined {
  if (standing.lockOut === 'non-payment') return 'This account is locked for non-payment'
  if (standing.lockOut) return 'The trial of this account has ended'
  const owner = `Its owner, ${ownerName},`
  if (!standing.permissions.has('SCHEDULEDREPORT_READ')) return `${owner} may no longer use scheduled reports`
  if (!mayRead(standing, reportType)) return `${owner} may no longer see this report`
  if (ownsSite(standing, siteId)) return undefined
  return siteId ? `${owner} no longer has its site` : `${owner} is now limited to some sites`
}

/** A schedule's owner as they stand at this moment, or why it cannot run with their rights. Read across clients. */
export async function readOwner(db: Db, schedule: ScheduleRow, now: string): Promise<Owner> {
  const { ownerUserId, ownerName, clientId } = schedule
  const gone = (how: string): Owner => ({ addressee: undefined, obstacle: `Its owner, ${ownerName}, ${how}` })
  const [account] = await db.select().from(user).where(eq(user.userId, ownerUserId))
  if (!account) return gone('has been deleted')
  if (account.isDisabled) return gone('has been disabled')
  const standing = (await readStandings(db, ownerUserId, [clientId], new Date(now))).get(clientId)
  if (!standing) return gone('no longer has access to this account')

  const { email } = account
  const addressee = email ? { name: standing.displayName, email, userId: ownerUserId } : undefined
  const obstacle = obstacleFor(standing, schedule)
  return obstacle ? { addressee, obstacle } : { addressee, actor: { ...standing, sessionId: '' } }
}
