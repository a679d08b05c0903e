import { or } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { householdApi, Moved } from '#contracts/households.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { endAllActivations } from '#modules/activations/index.ts'
import { updateFob } from '#modules/credentials/index.ts'
import { revokePhone } from '#modules/phones/index.ts'
import { type AreaRow, areas } from '#modules/sites/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { activation } from '#schema/activations.ts'
import { chooseMovers, type Members } from './members.ts'

/** What a fob's next holder must not inherit. */
const FREED = {
  personId: null,
  pin: null,
  numberPlate: null,
  extraTime: false,
  validFrom: null,
  validTo: null,
  timeProfileId: null,
}

export async function moveOut(
  work: ClientWork,
  { handedBackFobIds, ...who }: ParsedInputOf<typeof householdApi.moveOut>,
): Promise<Moved> {
  const { home, people, fobs } = await chooseMovers(work, who)
  if (handedBackFobIds.some((id) => !fobs.some((it) => it.fobId === id && it.kind === 'fob')))
    throw invalid('handedBackFobIds', 'Only a fob or card that is moving out can be handed back')
  return endResidence(work, home, { people, fobs }, handedBackFobIds)
}

/** Ends all their access, and not only to the home. */
export async function endResidence(
  work: ClientWork,
  home: AreaRow,
  { people, fobs }: Members,
  handedBackFobIds: readonly string[] = [],
): Promise<Moved> {
  for (const { personId } of people) await endAllActivations(work, { personId })
  for (const { fobId } of fobs) await endAllActivations(work, { fobId })
  await requireNothingLeft(work, { people, fobs })

  for (const { fobId, kind, status } of fobs) {
    if (handedBackFobIds.includes(fobId)) await updateFob(work, { fobId, ...FREED })
    else if (kind === 'phone') await revokePhone(work, { fobId })
    else if (!isBlocked(status)) await updateFob(work, { fobId, status: 'disabled' })
  }
  const moved = { personCount: people.length, fobCount: fobs.length }
  // Counts only, as an installer who may not see residents can read an area's history.
  areas.audit(work, home, 'move-out', {
    after: { people: people.length, fobs: fobs.length, handedBack: new Set(handedBackFobIds).size },
  })
  return moved
}

async function requireNothingLeft(work: ClientWork, { people, fobs }: Members): Promise<void> {
  if (!work.siteIds) return
  const isTheirs = or(
    isAnyOf(
      activation.personId,
      people.map((it) => it.personId),
    ),
    isAnyOf(
      activation.fobId,
      fobs.map((it) => it.fobId),
    ),
  )
  const [left] = await work.wholeClient(({ db }) => db.select().from(activation).where(isTheirs).limit(1))
  if (!left) return
  const member =
    people.find((it) => it.personId === left.personId) ?? fobs.find((it) => it.fobId === left.fobId)
  throw forbidden(
    `${member?.name} has access beyond your sites, so you cannot move them out. Nothing was saved`,
  )
}
