import * as z from 'zod'
import { accessPreview, previewOf } from './access-preview.ts'
import { bulkOutcome, MAX_BULK, skipRefused } from './core/bulk.ts'
import { type Endpoint, endpoint } from './core/endpoint.ts'
import { clearable, id, localDate, validityFields } from './core/fields.ts'

export const MAX_ASSIGNMENTS = 200
export const MAX_EXTENSION_MONTHS = 120
export const BULK_STATUSES = ['lost', 'stolen', 'disabled', 'live'] as const

const ids = z.array(id).min(1).max(MAX_BULK)
const fobs = { fobIds: ids, skipRefused }
const people = { personIds: ids, skipRefused }
const target = { areaId: clearable(id), groupId: clearable(id) }
/** Also end the other activations of each. */
const exclusively = z.boolean().optional()
const write = { method: 'POST', output: bulkOutcome } as const

export const bulkApi = {
  activateFobs: endpoint({
    ...write,
    path: '/bulk/fob/activate',
    summary: 'Activate many fobs to an area or a group',
    access: 'FOB_EDIT',
    input: z.strictObject({ ...fobs, ...target, exclusively }),
  }),
  endFobActivations: endpoint({
    ...write,
    path: '/bulk/fob/end-activation',
    summary: 'End the activations of many fobs to one area or group',
    access: 'FOB_EDIT',
    input: z.strictObject({ ...fobs, ...target }),
  }),
  deactivateFobs: endpoint({
    ...write,
    path: '/bulk/fob/deactivate',
    summary: "End all the activations of many fobs. Their holders' stay in force",
    access: 'FOB_EDIT',
    input: z.strictObject(fobs),
  }),
  setFobStatus: endpoint({
    ...write,
    path: '/bulk/fob/status',
    summary: 'Block many fobs, or enable them. One that is lost or stolen is neither disabled nor enabled',
    access: 'FOB_EDIT',
    input: z.strictObject({ ...fobs, status: z.enum(BULK_STATUSES) }),
    despiteLockOut: true,
  }),
  updateFobs: endpoint({
    ...write,
    path: '/bulk/fob/update',
    summary:
      'Give many fobs the same dates, time profile or extra time. Fields that are left out stay as they are',
    access: 'FOB_EDIT',
    input: z.strictObject({
      ...fobs,
      ...validityFields,
      timeProfileId: clearable(id),
      extraTime: z.boolean().optional(),
    }),
  }),
  extendFobs: endpoint({
    ...write,
    path: '/bulk/fob/extend',
    summary:
      "Keep many fobs working until a date, or for some months more, by moving their end dates or their holders'",
    access: 'FOB_EDIT',
    input: z.strictObject({
      ...fobs,
      until: clearable(localDate),
      months: z.int().min(1).max(MAX_EXTENSION_MONTHS).nullish(),
    }),
  }),
  deleteFobs: endpoint({
    ...write,
    path: '/bulk/fob/delete',
    summary: 'Delete many fobs',
    access: 'FOB_DELETE',
    input: z.strictObject(fobs),
  }),
  assignFobs: endpoint({
    ...write,
    path: '/bulk/fob/assign',
    summary: 'Give fobs that nobody holds to people',
    access: ['FOB_EDIT', 'PERSON_READ'],
    input: z.strictObject({
      assignments: z
        .array(z.strictObject({ fobId: id, personId: id }))
        .min(1)
        .max(MAX_ASSIGNMENTS),
      /** Also activate each to its new holder's home. */
      toHome: z.boolean().optional(),
      skipRefused,
    }),
  }),
  activatePeople: endpoint({
    ...write,
    path: '/bulk/person/activate',
    summary: 'Activate many people to a group',
    access: 'PERSON_EDIT',
    input: z.strictObject({ ...people, groupId: id, exclusively }),
  }),
  setPeopleDates: endpoint({
    ...write,
    path: '/bulk/person/dates',
    summary: 'Give many people the same dates. One that is left out stays as it is',
    access: 'PERSON_EDIT',
    input: z.strictObject({ ...people, ...validityFields }),
  }),
}

export type BulkEndpoint = (typeof bulkApi)[keyof typeof bulkApi]

const bulkPreview = accessPreview.extend({ outcome: bulkOutcome })
export type BulkPreview = z.infer<typeof bulkPreview>

/** The usual preview, with what would be refused. */
export function bulkPreviewOf<E extends BulkEndpoint>(
  action: E,
): Endpoint<E['input'], typeof bulkPreview, E['access']> {
  return { ...previewOf(action), output: bulkPreview, despiteLockOut: action.despiteLockOut ?? false }
}
