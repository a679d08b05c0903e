import { activateMany, type NewActivation } from '#modules/activations/index.ts'
import { insertFobs, type pinColumnsFor, updateFobs } from '#modules/credentials/index.ts'
import { createGroup } from '#modules/groups/index.ts'
import { insertPeople, updatePeople } from '#modules/people/index.ts'
import { insertAreas } from '#modules/sites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { batchesOf, forEachPaced, type OnProgress } from '#platform/pacing.ts'
import { type Change, lockUnchanged } from '#platform/records/many-records.ts'
import { fob } from '#schema/credentials.ts'
import { person } from '#schema/people.ts'
import type { KnownGroup } from './group-finder.ts'
import type { Plan } from './plan.ts'
import { type AccessStep, targetNameOf } from './plan-access.ts'
import { DATE_FIELDS } from './plan-person.ts'
import type { FobRow, KnownPerson, PersonRow } from './register.ts'
import { nameOf, PERSON_DETAILS } from './row-draft.ts'

const RECORDS_PER_BATCH = 1000

type NewFob = Parameters<typeof insertFobs>[1][number]
type Batch = (work: ClientWork) => Promise<void>
type SealPin = ReturnType<typeof pinColumnsFor>

function inBatches<Item>(
  items: readonly Item[],
  write: (work: ClientWork, batch: Item[]) => Promise<void>,
): Batch[] {
  return [...batchesOf(items, RECORDS_PER_BATCH)].map((batch) => (work) => write(work, batch))
}

/** Does the slow part, sealing PINs, and returns the writes, to be run in one transaction. */
export async function prepareToSave(
  plan: Plan,
  sealPin: SealPin,
): Promise<(work: ClientWork, onProgress: OnProgress) => Promise<void>> {
  const newFobs: NewFob[] = []
  const changedFobs: Change<typeof fob>[] = []
  await forEachPaced(
    [...plan.newFobs, ...plan.changedFobs],
    ({ fobId, keycode, siteId, before, changes }) => {
      const { pin, ...others } = changes
      const values = { ...others, ...(pin && sealPin(pin)) }
      if (before) changedFobs.push({ before, changes: values })
      else newFobs.push({ fobId, keycode, siteId, status: 'live', ...values })
    },
  )

  const made = new Map<KnownGroup, KnownGroup>()
  const batches: Batch[] = [
    ...inBatches(reliedOnFobs(plan), (work, rows) => lockUnchanged(work, fob, rows)),
    ...inBatches(reliedOnPeople(plan), (work, rows) => lockUnchanged(work, person, rows)),
    ...inBatches([...plan.newAreas], (work, places) =>
      insertAreas(
        work,
        places.map(({ planned: _planned, ...values }) => values),
      ),
    ),
    ...[...plan.newGroups].map(([group, siteId]) => async (work: ClientWork) => {
      // A group is the whole client's, unless its maker is limited to some sites.
      const row = await createGroup(work, { name: group.name, siteId: work.siteIds && siteId })
      made.set(group, { ...group, ...row })
    }),
    ...inBatches([...plan.changedPeople], (work, people) => updatePeople(work, people.flatMap(changeTo))),
    ...inBatches(plan.newPeople, (work, people) =>
      insertPeople(
        work,
        people.map(({ personId, siteId, values }) => ({ personId, siteId, ...values })),
      ),
    ),
    ...inBatches(changedFobs, updateFobs),
    ...inBatches(newFobs, insertFobs),
    ...inBatches(plan.access, (work, steps) =>
      activateMany(
        work,
        steps.map((step) => activationFor(step, made)),
      ),
    ),
  ]

  return async (work, onProgress) => {
    for (const [index, write] of batches.entries()) {
      onProgress(index / batches.length)
      await write(work)
      await work.flushAudit()
    }
    onProgress(1)
  }
}

function reliedOnFobs({ changedFobs, access }: Plan): FobRow[] {
  const steps = new Set([...changedFobs, ...access.map((step) => step.fob)])
  return [...steps].flatMap((step) => step?.before ?? [])
}

function reliedOnPeople({ changedPeople, access }: Plan): PersonRow[] {
  const people = new Set([...changedPeople, ...access.map((step) => (step.fob ? undefined : step.person))])
  return [...people].flatMap((known) => known?.before ?? [])
}

function changeTo({ before, values }: KnownPerson): Change<typeof person>[] {
  if (!before) return []
  const changed = [...PERSON_DETAILS, ...DATE_FIELDS, 'customValues' as const].filter(
    (field) => values[field] !== before[field],
  )
  return [{ before, changes: Object.fromEntries(changed.map((field) => [field, values[field]])) }]
}

function activationFor(step: AccessStep, made: ReadonlyMap<KnownGroup, KnownGroup>): NewActivation {
  const target = 'groupId' in step.target ? (made.get(step.target) ?? step.target) : step.target
  return {
    member: memberOf(step),
    target: {
      areaId: 'areaId' in target ? target.areaId : null,
      groupId: 'groupId' in target ? target.groupId : null,
      name: targetNameOf(target),
      siteId: target.siteId,
    },
    primary: step.primary,
  }
}

function memberOf({ fob: step, person: known }: AccessStep): NewActivation['member'] {
  if (step) {
    const { reference, personId = null } = { ...step.before, ...step.changes }
    return { fobId: step.fobId, personId, name: reference ?? step.keycode, siteId: step.siteId }
  }
  if (!known) throw new Error('An activation needs a fob or a person')
  return { fobId: null, personId: known.personId, name: nameOf(known.values), siteId: known.siteId }
}
