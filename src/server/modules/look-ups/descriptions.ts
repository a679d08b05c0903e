import { eq } from 'drizzle-orm'
import type * as z from 'zod'
import type { doorDescription, fobDescription } from '#contracts/look-up-fields.ts'
import type { CustomValues } from '#domain/custom-values.ts'
import { customColumns, mergeCustomValues } from '#modules/custom-fields/index.ts'
import { sameText } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import type { Columns } from '#platform/records/export-list.ts'
import type { Filter } from '#platform/records/list.ts'
import { idOf, referencedRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { door } from '#schema/hardware.ts'
import { doorType, fobColour, fobType, lockType } from '#schema/look-ups.ts'
import type { LookUpTable } from './look-up-handlers.ts'

// What fobs and doors need of look-ups and custom fields: to select, filter by, check and export them.

type Part<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>
type Stored = { customValues: CustomValues }
type Checked = Promise<{ customValues: CustomValues | undefined }>

export const FOB_DESCRIPTION = {
  fobTypeId: fob.fobTypeId,
  fobColourId: fob.fobColourId,
  style: fob.style,
  customValues: fob.customValues,
}

export const DOOR_DESCRIPTION = {
  doorTypeId: door.doorTypeId,
  lockTypeId: door.lockTypeId,
  customValues: door.customValues,
}

export function fobDescriptionFilters({
  fobTypeId,
  fobColourId,
  style,
}: Part<typeof fobDescription.filters>): Filter[] {
  return [
    fobTypeId && eq(fob.fobTypeId, fobTypeId),
    fobColourId && eq(fob.fobColourId, fobColourId),
    style && sameText(fob.style, style),
  ]
}

export function doorDescriptionFilters({
  doorTypeId,
  lockTypeId,
}: Part<typeof doorDescription.filters>): Filter[] {
  return [doorTypeId && eq(door.doorTypeId, doorTypeId), lockTypeId && eq(door.lockTypeId, lockTypeId)]
}

/** Spread what it returns over the input. */
export async function checkFobDescription(
  work: ClientWork,
  input: Part<typeof fobDescription.fields>,
  before?: Stored,
): Checked {
  if (input.fobTypeId) await referencedRow(work, fobType, input.fobTypeId, 'fobTypeId')
  if (input.fobColourId) await referencedRow(work, fobColour, input.fobColourId, 'fobColourId')
  return { customValues: await mergeCustomValues(work, 'fob', input.customValues, before) }
}

export async function checkDoorDescription(
  work: ClientWork,
  input: Part<typeof doorDescription.fields>,
  before?: Stored,
): Checked {
  if (input.doorTypeId) await referencedRow(work, doorType, input.doorTypeId, 'doorTypeId')
  if (input.lockTypeId) await referencedRow(work, lockType, input.lockTypeId, 'lockTypeId')
  return { customValues: await mergeCustomValues(work, 'door', input.customValues, before) }
}

async function namesIn({ db }: ClientWork, table: LookUpTable): Promise<Map<unknown, string>> {
  const rows = await db.select({ id: idOf(table).column, name: table.name }).from(table)
  return new Map(rows.map(({ id, name }) => [id, name]))
}

export async function fobDescriptionColumns(
  work: ClientWork,
): Promise<Columns<Part<typeof fobDescription.record>>> {
  const [types, colours] = [await namesIn(work, fobType), await namesIn(work, fobColour)]
  return {
    'Fob type': (it) => types.get(it.fobTypeId),
    'Fob colour': (it) => colours.get(it.fobColourId),
    'Fob style': (it) => it.style,
    ...(await customColumns(work, 'fob')),
  }
}

export async function doorDescriptionColumns(
  work: ClientWork,
): Promise<Columns<Part<typeof doorDescription.record>>> {
  const [types, locks] = [await namesIn(work, doorType), await namesIn(work, lockType)]
  return {
    'Door type': (it) => types.get(it.doorTypeId),
    'Lock type': (it) => locks.get(it.lockTypeId),
    ...(await customColumns(work, 'door')),
  }
}
