import * as z from 'zod'
import { parsePhoneNumber } from '#domain/identifiers/phone-number.ts'
import {
  clearable,
  email,
  externalId,
  flag,
  id,
  name,
  recordStamps,
  rights,
  validity,
  validityFields,
} from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { customValues, givenCustomValues } from './custom-values.ts'

export const phoneNumber = name
  .refine((value) => parsePhoneNumber(value) !== undefined, 'Not a valid phone number')
  .overwrite((value) => parsePhoneNumber(value) ?? value)

export const VALIDITY_STATES = ['current', 'not-yet-valid', 'expired'] as const
export const validityState = z.enum(VALIDITY_STATES)
export type ValidityState = z.infer<typeof validityState>

/** Set where the record is an installer's, a manager's or a contractor's own, and ends with its relationship. */
export const mark = { relationshipId: id.nullable(), belongsTo: z.string().nullable() }
/** For such a guest: whether the new record is its own. It always is, where the guest may not add residents. */
export const own = z.boolean().optional()

export const person = z.object({
  personId: id,
  externalId: z.string().nullable(),
  name: z.string(),
  title: z.string().nullable(),
  firstName: z.string(),
  surname: z.string(),
  company: z.string().nullable(),
  department: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  mobile: z.string().nullable(),
  ...validity,
  validityState,
  /** The owning site, whose own staff may edit this person. */
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  ...mark,
  /** The area where this person, or one of their fobs, is at home. */
  homeAreaId: id.nullable(),
  homeName: z.string().nullable(),
  fobCount: z.int(),
  pictureId: id.nullable(),
  customValues,
  ...recordStamps,
  can: rights,
})
export type Person = z.infer<typeof person>

export const personFields = {
  externalId: clearable(externalId),
  title: clearable(name),
  firstName: name,
  surname: name,
  company: clearable(name),
  department: clearable(name),
  email: clearable(email),
  phone: clearable(phoneNumber),
  mobile: clearable(phoneNumber),
  ...validityFields,
  siteId: clearable(id),
  customValues: givenCustomValues,
}

export const personApi = {
  ...resource({
    path: '/person',
    noun: 'person',
    permission: 'PERSON',
    idKey: 'personId',
    query: listQuery(['name', 'company', 'email', 'validTo', 'createdAt']).extend({
      /** Activated, or holding a fob that is, to this area or one under it. */
      areaId: id.optional(),
      groupId: id.optional(),
      externalId: externalId.optional(),
      hasExternalId: flag.optional(),
      relationshipId: id.optional(),
      hasFobs: flag.optional(),
      validityState: validityState.optional(),
    }),
    fields: personFields,
    fixed: { own },
    record: person,
  }),
  /** A warning only: two residents can both be John Smith. */
  validateName: uniquenessCheck('/person/validate-name', 'PERSON', { name, personId: id.optional() }),
  validateEmail: uniquenessCheck('/person/validate-email', 'PERSON', { email, personId: id.optional() }),
}
