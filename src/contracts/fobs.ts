import * as z from 'zod'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { endpoint } from './core/endpoint.ts'
import {
  clearable,
  flag,
  id,
  instant,
  name,
  notes,
  recordStamps,
  rights,
  validity,
  validityFields,
} from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { keycode, numberPlate, pin, udn } from './identifiers.ts'
import { fobDescription } from './look-up-fields.ts'
import { mark, own, validityState } from './people.ts'
import { phoneFacts } from './phones.ts'

/** A fob or card has a keycode, and a plate has a number plate. A PIN used alone and a phone have neither. */
export const FOB_KINDS = ['fob', 'plate', 'pin', 'phone'] as const
export type FobKind = (typeof FOB_KINDS)[number]

/** Read in the last `RECENT_DAYS`, read before that, or never read. */
export const FOB_USES = ['recent', 'quiet', 'never'] as const
export type FobUse = (typeof FOB_USES)[number]
export const RECENT_DAYS = 30

export const MAX_CLOUD_BATCH = 200
export const REPLACED_STATUSES = ['lost', 'stolen', 'disabled'] as const

const fobStatus = z.enum(FOB_STATUSES)

export const fob = z.object({
  fobId: id,
  /** What people call it: the reference, or else the keycode or number plate. */
  name: z.string(),
  kind: z.enum(FOB_KINDS),
  keycode: z.string().nullable(),
  reference: z.string().nullable(),
  udn: z.string().nullable(),
  numberPlate: z.string().nullable(),
  /** Only for the kind "phone". */
  phone: phoneFacts.nullable(),
  hasPin: z.boolean(),
  status: fobStatus,
  /** Issued once it has a holder or an activation; otherwise free. */
  issued: z.boolean(),
  /** Registered ahead as a spare, under the client's cloud token prefix. */
  isCloud: z.boolean(),
  notes: z.string().nullable(),
  extraTime: z.boolean(),
  ...validity,
  holderValidFrom: z.string().nullable(),
  holderValidTo: z.string().nullable(),
  /** From the fob's dates together with its holder's. */
  validityState,
  personId: id.nullable(),
  personName: z.string().nullable(),
  timeProfileId: id.nullable(),
  timeProfileName: z.string().nullable(),
  /** The area of its primary activation. */
  homeAreaId: id.nullable(),
  homeName: z.string().nullable(),
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  ...mark,
  lastUsedAt: instant.nullable(),
  ...fobDescription.record,
  ...recordStamps,
  /** Staff limited to some sites may block any fob that they can see, though not edit it. */
  can: rights.extend({ block: z.boolean(), revealPin: z.boolean() }),
})
export type Fob = z.infer<typeof fob>

const fobFields = {
  keycode: clearable(keycode),
  reference: clearable(name),
  udn: clearable(udn),
  numberPlate: clearable(numberPlate),
  pin: clearable(pin),
  status: fobStatus.optional(),
  extraTime: z.boolean().optional(),
  notes: clearable(notes),
  ...validityFields,
  personId: clearable(id),
  timeProfileId: clearable(id),
  ...fobDescription.fields,
  siteId: clearable(id),
}

const fobResource = resource({
  path: '/fob',
  noun: 'fob',
  permission: 'FOB',
  idKey: 'fobId',
  query: listQuery(['name', 'keycode', 'status', 'personName', 'validTo', 'lastUsedAt', 'createdAt']).extend({
    status: fobStatus.optional(),
    issued: flag.optional(),
    isCloud: flag.optional(),
    kind: z.enum(FOB_KINDS).optional(),
    use: z.enum(FOB_USES).optional(),
    validityState: validityState.optional(),
    personId: id.optional(),
    relationshipId: id.optional(),
    hasHolder: flag.optional(),
    ...fobDescription.filters,
    /** Activated, itself or through its holder, to this area or one under it. */
    areaId: id.optional(),
    groupId: id.optional(),
    timeProfileId: id.optional(),
    /** Has a grant that reaches this door. */
    doorId: id.optional(),
  }),
  fields: fobFields,
  fixed: {
    /** Any but a phone credential, which is issued to a person. */
    kind: z.enum(FOB_KINDS).optional(),
    /** Activates it to this area, as its home. */
    areaId: clearable(id),
    own,
  },
  record: fob,
})

export const fobApi = {
  ...fobResource,
  /** While the client is locked out, this can only block the fob. */
  update: { ...fobResource.update, despiteLockOut: true },
  find: endpoint({
    method: 'GET',
    path: '/fob/find',
    summary: 'Find the fob with a keycode',
    access: 'FOB_READ',
    input: z.object({ keycode }),
    output: fob,
    rateLimit: 120,
  }),
  overview: endpoint({
    method: 'GET',
    path: '/fob/overview',
    summary: "Count the fobs by each value of the list's filters",
    access: 'FOB_READ',
    input: z.object({}),
    output: z.object({
      total: z.int(),
      status: z.record(fobStatus, z.int()),
      validityState: z.record(validityState, z.int()),
      kind: z.record(z.enum(FOB_KINDS), z.int()),
      use: z.record(z.enum(FOB_USES), z.int()),
      issued: z.int(),
      freeCloud: z.int(),
    }),
  }),
  replace: endpoint({
    method: 'POST',
    path: '/fob/{fobId}/replace',
    summary:
      'Block a fob, and give its holder, activations and settings to a new keycode or a spare. Returns the new fob',
    access: 'FOB_EDIT',
    input: z.strictObject({
      fobId: id,
      /** Without it, a fob that is blocked stays as it is, and any other is marked lost. */
      status: z.enum(REPLACED_STATUSES).optional(),
      /** A spare's keycode stands for that spare. Any other needs FOB_ADD. */
      keycode: clearable(keycode),
      newFobId: clearable(id),
      reference: clearable(name),
    }),
    output: fob,
  }),
  generateReference: endpoint({
    method: 'POST',
    path: '/fob/{fobId}/generate-reference',
    summary: 'Give a fob a new reference. It changes no access',
    access: 'FOB_EDIT',
    input: z.object({ fobId: id }),
    output: fob,
  }),
  nextCloudReference: endpoint({
    method: 'GET',
    path: '/fob/next-cloud-reference',
    summary:
      'Read the reference that the next cloud fob would get. It is null while the client has no cloud token prefix',
    access: 'FOB_ADD',
    input: z.object({}),
    output: z.object({ reference: z.string().nullable() }),
  }),
  createCloud: endpoint({
    method: 'POST',
    path: '/fob/cloud',
    summary: "Register spares, numbered in this order under the client's cloud token prefix",
    access: 'FOB_ADD',
    input: z.strictObject({ keycodes: z.array(keycode).min(1).max(MAX_CLOUD_BATCH), siteId: clearable(id) }),
    output: z.object({ datums: z.array(z.object({ fobId: id, name: z.string() })) }),
    status: 201,
  }),
  revealPin: endpoint({
    method: 'POST',
    path: '/fob/{fobId}/reveal-pin',
    summary: "Reveal a fob's PIN. Each call is audited",
    access: 'FOB_REVEALPIN',
    input: z.object({ fobId: id }),
    output: z.object({ pin: z.string() }),
  }),
  validateKeycode: uniquenessCheck('/fob/validate-keycode', 'FOB', { keycode, fobId: id.optional() }),
  validateReference: uniquenessCheck('/fob/validate-reference', 'FOB', {
    reference: name,
    fobId: id.optional(),
  }),
  validateNumberPlate: uniquenessCheck('/fob/validate-number-plate', 'FOB', {
    numberPlate,
    fobId: id.optional(),
  }),
}
