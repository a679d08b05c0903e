import * as z from 'zod'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { endpoint } from './core/endpoint.ts'
import {
  clearable,
  flag,
  id,
  instant,
  name,
  recordStamps,
  rights,
  validity,
  validityFields,
} from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { keycode, numberPlate, pin, udn } from './identifiers.ts'
import { mark, own, validityState } from './people.ts'

/** A fob or card has a keycode, a plate has a number plate, and a PIN used alone has neither. */
export const FOB_KINDS = ['fob', 'plate', 'pin'] as const
export type FobKind = (typeof FOB_KINDS)[number]

export const fobStatus = z.enum(FOB_STATUSES)

export const fob = z.object({
  fobId: id,
  /** What people call it: the reference, or else the keycode or number plate. */
  name: z.string(),
  kind: z.enum(FOB_KINDS),
  keycode: z.string().nullable(),
  reference: z.string().nullable(),
  udn: z.string().nullable(),
  numberPlate: z.string().nullable(),
  hasPin: z.boolean(),
  status: fobStatus,
  /** Issued once it has a holder or an activation; otherwise free. */
  issued: z.boolean(),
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
  ...recordStamps,
  /** Staff limited to some sites may block any fob that they can see, though not edit it. */
  can: rights.extend({ block: z.boolean(), revealPin: z.boolean() }),
})
export type Fob = z.infer<typeof fob>

export const fobFields = {
  keycode: clearable(keycode),
  reference: clearable(name),
  udn: clearable(udn),
  numberPlate: clearable(numberPlate),
  pin: clearable(pin),
  status: fobStatus.optional(),
  extraTime: z.boolean().optional(),
  ...validityFields,
  personId: clearable(id),
  timeProfileId: clearable(id),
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
    personId: id.optional(),
    relationshipId: id.optional(),
    hasHolder: flag.optional(),
    /** Activated, itself or through its holder, to this area or one under it. */
    areaId: id.optional(),
    groupId: id.optional(),
    timeProfileId: id.optional(),
    /** Has a grant that reaches this door. */
    doorId: id.optional(),
  }),
  fields: fobFields,
  fixed: {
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
