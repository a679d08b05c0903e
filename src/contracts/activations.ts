import * as z from 'zod'
import { endpoint, noOutput } from './core/endpoint.ts'
import { clearable, flag, id, instant, notes } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

/** Joins a fob or a person to an area or a group. An ended one stays as history. */
export const activation = z.object({
  activationId: id,
  fobId: id.nullable(),
  personId: id.nullable(),
  /** The fob's or the person's name. */
  memberName: z.string(),
  areaId: id.nullable(),
  groupId: id.nullable(),
  /** The area's full name, or the group's name. */
  targetName: z.string(),
  active: z.boolean(),
  primary: z.boolean(),
  notes: z.string().nullable(),
  dateAdded: instant,
  dateRemoved: instant.nullable(),
  can: z.object({ end: z.boolean() }),
})
export type Activation = z.infer<typeof activation>

const query = listQuery(['targetName', 'memberName', 'dateAdded']).extend({ active: flag.optional() })
const list = { method: 'GET', output: pageOf(activation) } as const

const activateFields = {
  areaId: clearable(id),
  groupId: clearable(id),
  /** Also end the other activations of this fob, or of this person. */
  exclusively: z.boolean().optional(),
  notes: clearable(notes),
}

export const activationApi = {
  listForFob: endpoint({
    ...list,
    path: '/fob/{fobId}/activation',
    summary: "List a fob's activations; with includeHolder, its holder's too",
    access: 'FOB_READ',
    input: query.extend({ fobId: id, includeHolder: flag.optional() }),
  }),
  listForPerson: endpoint({
    ...list,
    path: '/person/{personId}/activation',
    summary: "List a person's activations",
    access: 'PERSON_READ',
    input: query.extend({ personId: id }),
  }),
  listForGroup: endpoint({
    ...list,
    path: '/group/{groupId}/activation',
    summary: 'List the people and fobs activated to a group',
    access: ['GROUP_READ', 'PERSON_READ', 'FOB_READ'],
    input: query.extend({ groupId: id }),
  }),
  activateFob: endpoint({
    method: 'POST',
    path: '/fob/{fobId}/activation',
    summary: 'Activate a fob to an area or a group. Its first area becomes its primary one',
    access: 'FOB_EDIT',
    input: z.strictObject({ fobId: id, ...activateFields, primary: z.boolean().optional() }),
    output: activation,
    status: 201,
  }),
  activatePerson: endpoint({
    method: 'POST',
    path: '/person/{personId}/activation',
    summary: 'Activate a person, and so all their fobs, to an area or a group',
    access: 'PERSON_EDIT',
    input: z.strictObject({ personId: id, ...activateFields }),
    output: activation,
    status: 201,
  }),
  endForFob: endpoint({
    method: 'DELETE',
    path: '/fob/{fobId}/activation/{activationId}',
    summary: "End one of a fob's activations",
    access: 'FOB_EDIT',
    input: z.object({ fobId: id, activationId: id }),
    output: noOutput,
  }),
  endForPerson: endpoint({
    method: 'DELETE',
    path: '/person/{personId}/activation/{activationId}',
    summary: "End one of a person's activations",
    access: 'PERSON_EDIT',
    input: z.object({ personId: id, activationId: id }),
    output: noOutput,
  }),
  deactivateFob: endpoint({
    method: 'POST',
    path: '/fob/{fobId}/deactivate',
    summary: "End all of a fob's own activations. Its holder's stay in force",
    access: 'FOB_EDIT',
    input: z.object({ fobId: id }),
    output: z.object({ ended: z.int() }),
  }),
}
