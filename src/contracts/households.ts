import * as z from 'zod'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { endpoint } from './core/endpoint.ts'
import { id } from './core/fields.ts'

const ids = z.array(id).max(1000)

export const household = z.object({
  people: z.array(z.object({ personId: id, name: z.string() })),
  /** Every fob of those people, and those at home here that nobody holds. */
  fobs: z.array(
    z.object({
      fobId: id,
      name: z.string(),
      status: z.enum(FOB_STATUSES),
      personId: id.nullable(),
      /** A PIN or a number plate cannot be. */
      canBeHandedBack: z.boolean(),
    }),
  ),
  /** How many people and fobs are activated here and live elsewhere, as a carer does. A move leaves them alone. */
  visitorCount: z.int(),
  can: z.object({ move: z.boolean() }),
})
export type Household = z.infer<typeof household>

const whoGoes = {
  areaId: id,
  /** Left out, everyone goes. A person's fobs go with them. */
  personIds: ids.optional(),
  /** Of the fobs that nobody holds. Left out, all go. */
  fobIds: ids.optional(),
}

const moved = z.object({ personCount: z.int(), fobCount: z.int() })
export type Moved = z.infer<typeof moved>

export const MOVING = ['AREA_READ', 'PERSON_READ', 'PERSON_EDIT', 'FOB_READ', 'FOB_EDIT'] as const

export const householdApi = {
  get: endpoint({
    method: 'GET',
    path: '/area/{areaId}/household',
    summary: 'List the people and fobs whose home is this area',
    access: ['AREA_READ', 'PERSON_READ', 'FOB_READ'],
    input: z.object({ areaId: id }),
    output: household,
  }),
  moveOut: endpoint({
    method: 'POST',
    path: '/area/{areaId}/household/move-out',
    summary:
      "End a household's activations. Fobs that are handed back become free, and the rest are disabled",
    access: MOVING,
    input: z.strictObject({ ...whoGoes, handedBackFobIds: ids.default([]) }),
    output: moved,
  }),
  move: endpoint({
    method: 'POST',
    path: '/area/{areaId}/household/move',
    summary: "Move a household's activations to this area, and its home, to another. The rest stay",
    access: MOVING,
    input: z.strictObject({ ...whoGoes, toAreaId: id }),
    output: moved,
  }),
}
