import * as z from 'zod'
import { parsePostcode } from '#domain/identifiers/postcode.ts'
import { type Endpoint, endpoint, noInput } from './core/endpoint.ts'
import { clearable, email, id, name, notes, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'
import { phoneNumber } from './people.ts'

type ForUsers<Api> = {
  [Verb in keyof Api]: Api[Verb] extends Endpoint<infer Input, infer Output>
    ? Endpoint<Input, Output, 'user'>
    : never
}

/**
 * What a user may do with a client, or with its contacts and addresses, depends on how they reach that client and
 * not on the one that they are browsing. So these endpoints name no permission, and their handlers decide.
 */
export function judgedInItsClient<Api extends Record<string, Endpoint>>(api: Api): ForUsers<Api> {
  const opened = Object.entries(api).map(([verb, it]) => [verb, { ...it, access: 'user' }])
  return Object.fromEntries(opened) as ForUsers<Api>
}

/** The browsing client, unless another is named. */
const ofClient = { clientId: id.optional() }
const owned = { clientId: id, clientName: z.string(), ...recordStamps, can: rights }

export const clientContact = z.object({
  clientContactId: id,
  name: z.string(),
  jobTitle: z.string().nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  notes: z.string().nullable(),
  ...owned,
})
export type ClientContact = z.infer<typeof clientContact>

export const clientContactApi = judgedInItsClient(
  resource({
    path: '/clientcontact',
    noun: 'client contact',
    permission: 'CLIENT',
    idKey: 'clientContactId',
    query: listQuery(['name', 'jobTitle']).extend(ofClient),
    fields: {
      name,
      jobTitle: clearable(name),
      email: clearable(email),
      phone: clearable(phoneNumber),
      notes: clearable(notes),
    },
    fixed: ofClient,
    record: clientContact,
  }),
)

export const INVALID_POSTCODE = 'Please enter a valid Postcode'

const postcode = name
  .refine((value) => parsePostcode(value) !== undefined, INVALID_POSTCODE)
  .overwrite((value) => parsePostcode(value) ?? value)

export const postalAddress = z.object({
  addressId: id,
  name: z.string().nullable(),
  line1: z.string(),
  line2: z.string().nullable(),
  town: z.string(),
  county: z.string().nullable(),
  postcode: z.string(),
})
export type PostalAddress = z.infer<typeof postalAddress>

const position = { latitude: z.number().nullable(), longitude: z.number().nullable() }

export const address = postalAddress.extend({ ...position, ...owned })
export type Address = z.infer<typeof address>

/** A postcode gives no street, and its district is only a guess at the town. */
const postcodeFound = z.object({
  postcode: z.string(),
  district: z.string().nullable(),
  county: z.string().nullable(),
  ...position,
})
export type PostcodeFound = z.infer<typeof postcodeFound>

const addressResource = judgedInItsClient(
  resource({
    path: '/address',
    noun: 'address',
    permission: 'CLIENT',
    idKey: 'addressId',
    query: listQuery(['createdAt', 'name', 'postcode']).extend(ofClient),
    fields: {
      name: clearable(name),
      line1: z.string('Address line 1 is required').trim().min(1, 'Address line 1 is required').pipe(name),
      line2: clearable(name),
      town: name,
      county: clearable(name),
      postcode,
      latitude: clearable(z.number().min(-90).max(90)),
      longitude: clearable(z.number().min(-180).max(180)),
    },
    fixed: ofClient,
    record: address,
  }),
)

export const addressApi = {
  ...addressResource,
  create: endpoint({ ...addressResource.create, despiteLockOut: true }),
  lookUpStatus: endpoint({
    method: 'GET',
    path: '/address/lookup-status',
    summary: 'Say whether postcodes can be looked up',
    access: 'user',
    input: noInput,
    output: z.object({ available: z.boolean() }),
  }),
  lookUp: endpoint({
    method: 'GET',
    path: '/address/lookup-postcode',
    summary: "Find a postcode's district, county and position",
    access: 'user',
    input: z.object({ postcode }),
    output: postcodeFound,
    rateLimit: 30,
  }),
}
