import { eq, not } from 'drizzle-orm'
import type { bulkApi } from '#contracts/bulk.ts'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import {
  activateMany,
  endActivationsOfMany,
  findTarget,
  isTo,
  type MemberRow,
  type Target,
} from '#modules/activations/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { activation } from '#schema/activations.ts'
import { whoCanLose, whoHas } from './activated.ts'
import { applyToBatch, type Batch, lockFobs, lockPeople } from './batch.ts'

type Member = MemberRow & { id: string }

export async function activateFobs(
  work: ClientWork,
  { fobIds, ...request }: ParsedInputOf<typeof bulkApi.activateFobs>,
): Promise<BulkOutcome> {
  return activateBatch(work, await lockFobs(work, fobIds), request)
}

export async function activatePeople(
  work: ClientWork,
  { personIds, ...request }: ParsedInputOf<typeof bulkApi.activatePeople>,
): Promise<BulkOutcome> {
  return activateBatch(work, await lockPeople(work, personIds), request)
}

async function activateBatch(
  work: ClientWork,
  batch: Batch<Member>,
  { exclusively, skipRefused, ...place }: Omit<ParsedInputOf<typeof bulkApi.activateFobs>, 'fobIds'>,
): Promise<BulkOutcome> {
  const target = await findTarget(work, place)
  const isElsewhere = not(isTo(target))
  const there = await whoHas(work, batch.rows, isTo(target))
  const leaving = exclusively ? await whoCanLose(work, batch.rows, isElsewhere) : new Set()

  return applyToBatch(batch, {
    skipRefused,
    judge: ({ id }) => (there.has(id) && !leaving.has(id) ? 'leave' : 'change'),
    async write(members) {
      if (exclusively) await endActivationsOfMany(work, members, isElsewhere)
      await addActivations(
        work,
        members.filter(({ id }) => !there.has(id)),
        target,
      )
    },
  })
}

/** An area becomes the home of each fob that has none, even at a site that the caller cannot see. */
async function addActivations(work: ClientWork, members: readonly Member[], target: Target): Promise<void> {
  const housed = target.areaId
    ? await work.wholeClient((whole) => whoHas(whole, members, eq(activation.isPrimary, true)))
    : undefined
  await activateMany(
    work,
    members.map((member) => ({ member, target, primary: housed?.has(member.id) === false ? 'yes' : 'no' })),
  )
}
