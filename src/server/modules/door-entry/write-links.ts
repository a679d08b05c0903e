import { eq, type SQL } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Verdict } from '#contracts/core/fields.ts'
import type { doorEntryApi } from '#contracts/door-entry.ts'
import { sameText } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { referencedRow, verdictOn } from '#platform/records/references.ts'
import { doorEntryLinkDoor as link } from '#schema/door-entry.ts'
import { door } from '#schema/hardware.ts'

type LinkRow = typeof link.$inferSelect

const NUMBER_IN_USE = 'Door number is already used by another link at this site'
const DESCRIPTION_IN_USE = 'Description is already used by another link at this site'

export const links = new RecordStore(link, {
  label: (row) => row.description,
  clashes: {
    door_entry_number_unique: { property: 'number', message: NUMBER_IN_USE },
    door_entry_description_unique: { property: 'description', message: DESCRIPTION_IN_USE },
  },
})

export async function createDoorEntryLink(
  work: ClientWork,
  values: ParsedInputOf<typeof doorEntryApi.create>,
): Promise<LinkRow> {
  const { siteId } = await referencedRow(work, door, values.doorId, 'doorId')
  return links.insert(work, { ...values, siteId })
}

export async function updateDoorEntryLink(
  work: ClientWork,
  { doorEntryLinkDoorId, version, ...changes }: ParsedInputOf<typeof doorEntryApi.update>,
): Promise<LinkRow> {
  const before = await links.lock(work, doorEntryLinkDoorId, version)
  const linked = await referencedRow(work, door, changes.doorId ?? before.doorId, 'doorId')
  if (linked.siteId !== before.siteId) throw invalid('doorId', `${linked.name} is at another site`)
  return links.update(work, before, changes)
}

async function rivalsOf(
  work: ClientWork,
  { doorId, doorEntryLinkDoorId }: Omit<ParsedInputOf<typeof doorEntryApi.validateNumber>, 'number'>,
): Promise<(SQL | undefined)[]> {
  const linked = doorId ? await referencedRow(work, door, doorId, 'doorId') : undefined
  return [linked && eq(link.siteId, linked.siteId), links.otherThan(doorEntryLinkDoorId)]
}

export async function validateNumber(
  work: ClientWork,
  query: ParsedInputOf<typeof doorEntryApi.validateNumber>,
): Promise<Verdict> {
  return verdictOn(
    work,
    link,
    [eq(link.number, query.number), ...(await rivalsOf(work, query))],
    NUMBER_IN_USE,
  )
}

export async function validateDescription(
  work: ClientWork,
  query: ParsedInputOf<typeof doorEntryApi.validateDescription>,
): Promise<Verdict> {
  const clash = [sameText(link.description, query.description), ...(await rivalsOf(work, query))]
  return verdictOn(work, link, clash, DESCRIPTION_IN_USE)
}
