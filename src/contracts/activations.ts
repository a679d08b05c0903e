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
  can: z.object({ end: z.boolean(), edit: z.boolean() }),
})
export type Activation = z.infer<typeof activation>

const query = listQuery(['targetName', 'memberName', 'dateAdded']).extend({ active: flag.optional() })
const list = { method: 'GET', output: pageOf(activation) } as const

const recentQuery = listQuery(['at', 'memberName', 'targetName']).extend({
  sort: z.enum(['at', '-at', 'memberName', '-memberName', 'targetName', '-targetName']).default('-at'),
  days: z.coerce.number<number>().int().min(1).max(366).default(30),
})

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
  recentlyActivated: endpoint({
    ...list,
    path: '/fob/recently-activated',
    summary: 'List the activations that fobs were given in the last days, newest first',
    access: 'FOB_READ',
    input: recentQuery,
  }),
  recentlyDeactivated: endpoint({
    ...list,
    path: '/fob/recently-deactivated',
    summary: "List fobs' activations that ended in the last days, newest first",
    access: 'FOB_READ',
    input: recentQuery,
  }),
  getForFob: endpoint({
    method: 'GET',
    path: '/fob/{fobId}/activation/{activationId}',
    summary: "Read one of a fob's activations",
    access: 'FOB_READ',
    input: z.object({ fobId: id, activationId: id }),
    output: activation,
  }),
  getForPerson: endpoint({
    method: 'GET',
    path: '/person/{personId}/activation/{activationId}',
    summary: "Read one of a person's activations",
    access: 'PERSON_READ',
    input: z.object({ personId: id, activationId: id }),
    output: activation,
  }),
  editForFob: endpoint({
    method: 'PATCH',
    path: '/fob/{fobId}/activation/{activationId}',
    summary: "Change the notes of a fob's activation, or make it the primary one",
    access: 'FOB_EDIT',
    input: z.strictObject({
      fobId: id,
      activationId: id,
      notes: clearable(notes),
      primary: z.boolean().optional(),
    }),
    output: activation,
  }),
  editForPerson: endpoint({
    method: 'PATCH',
    path: '/person/{personId}/activation/{activationId}',
    summary: "Change the notes of a person's activation",
    access: 'PERSON_EDIT',
    input: z.strictObject({ personId: id, activationId: id, notes: clearable(notes) }),
    output: activation,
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
