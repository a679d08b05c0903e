import { and, type SQL, sql } from 'drizzle-orm'
import { isOfMembers, type MemberRow } from '#modules/activations/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { activation } from '#schema/activations.ts'

const MEMBER_ID = sql<string>`coalesce(${activation.fobId}, ${activation.personId})`

function selectActivations({ db }: ClientWork, members: readonly MemberRow[], which?: SQL) {
  return db
    .select({ id: MEMBER_ID })
    .from(activation)
    .where(and(isOfMembers(members), which))
}

/** Which of them have such an activation in the caller's sight. */
export async function whoHas(
  work: ClientWork,
  members: readonly MemberRow[],
  which?: SQL,
): Promise<Set<string>> {
  return new Set((await selectActivations(work, members, which)).map(({ id }) => id))
}

/** Which have one that the caller may end. Row-level security lets only those be locked. */
export async function whoCanLose(
  work: ClientWork,
  members: readonly MemberRow[],
  which?: SQL,
): Promise<Set<string>> {
  return new Set((await selectActivations(work, members, which).for('update')).map(({ id }) => id))
}

/** Which would keep an activation after the caller had ended all that they may. */
export async function whoWouldKeep(work: ClientWork, members: readonly MemberRow[]): Promise<Set<string>> {
  const endable = await work.db
    .select({ id: activation.activationId })
    .from(activation)
    .where(isOfMembers(members))
    .for('update')
  const ids = new Set(endable.map(({ id }) => id))
  const all = await work.wholeClient(({ db }) =>
    db
      .select({ id: activation.activationId, memberId: MEMBER_ID })
      .from(activation)
      .where(isOfMembers(members)),
  )
  return new Set(all.filter(({ id }) => !ids.has(id)).map(({ memberId }) => memberId))
}
