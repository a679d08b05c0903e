import * as z from 'zod'
import {
  CLIENT_TYPES,
  isCloudTokenPrefix,
  isEmailDomain,
  isWebLink,
  REPORT_FREQUENCIES,
} from '#domain/accounts/client-settings.ts'
import { PASSWORD_STRENGTHS } from '#domain/accounts/sign-in.ts'
import { judgedInItsClient, postalAddress } from './client-details.ts'
import { endpoint, noInput } from './core/endpoint.ts'
import {
  clearable,
  email,
  flag,
  id,
  instant,
  name,
  notes,
  recordStamps,
  rights,
  text,
} from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { phoneNumber } from './people.ts'
import { LOCK_OUTS, WAYS_IN } from './reach.ts'

export const MAX_LINKS = 10
export const NOT_A_LINK = 'A link must be a web address that starts with https:// or http://'
const LINK_LENGTH = 2000
const MAX_FEATURES = 500

const link = text.max(LINK_LENGTH).refine(isWebLink, NOT_A_LINK)
const domain = name
  .toLowerCase()
  .overwrite((value) => value.replace(/^@/, ''))
  .refine(isEmailDomain, 'Not a valid domain. Give the part of an e-mail address after the @')
const cloudTokenPrefix = name
  .toUpperCase()
  .refine(isCloudTokenPrefix, 'Cloud token prefix must be 2 to 8 letters or digits')
const featureIds = z
  .array(id)
  .max(MAX_FEATURES)
  .overwrite((ids) => [...new Set(ids)])

/** For anyone who may edit the client. */
const detailFields = {
  name,
  type: clearable(z.enum(CLIENT_TYPES)),
  email: clearable(email),
  phone: clearable(phoneNumber),
  bio: clearable(notes),
  links: z.array(link).max(MAX_LINKS).optional(),
  cloudTokenPrefix: clearable(cloudTokenPrefix),
  offlineCommsReportEmail: clearable(email),
  offlineCommsReportFrequency: z.enum(REPORT_FREQUENCIES).optional(),
  signOffFormText: clearable(notes),
}

/** Never an engineer's to change. */
export const securityFields = {
  domain: clearable(domain),
  twoFactorRequired: z.boolean().optional(),
  requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS).optional(),
  sharedResources: z.boolean().optional(),
  /** Whether someone with a phone credential may invite a guest to their own doors. */
  holdersMayInvite: z.boolean().optional(),
}

/** The client's terms with the provider, which only staff change. */
export const termFields = {
  isEngineer: z.boolean().optional(),
  featureIds: featureIds.optional(),
  monthlyBilling: z.boolean().optional(),
  managedService: z.boolean().optional(),
  lockedOutForNonPayment: z.boolean().optional(),
}

/** For a contractor, and for a user who is limited to some sites. */
const publicView = z.object({
  clientId: id,
  view: z.literal('public'),
  name: z.string(),
  isProvider: z.boolean(),
  isEngineer: z.boolean(),
  type: z.enum(CLIENT_TYPES).nullable(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
  bio: z.string().nullable(),
  links: z.array(z.string()),
  clientPictureId: id.nullable(),
  /** How the signed-in user reaches it. */
  wayIn: z.enum(WAYS_IN),
  ...recordStamps,
  can: rights.extend({ editSecurity: z.boolean(), editTerms: z.boolean() }),
})

/** For an engineer, and for those who work in the client without running its account. */
const workingView = publicView.extend({
  view: z.literal('working'),
  addresses: z.array(postalAddress),
  cloudTokenPrefix: z.string().nullable(),
  offlineCommsReportEmail: z.string().nullable(),
  offlineCommsReportFrequency: z.enum(REPORT_FREQUENCIES),
  signOffFormText: z.string().nullable(),
})

const fullView = workingView.extend({
  view: z.literal('full'),
  domain: z.string().nullable(),
  twoFactorRequired: z.boolean(),
  requiredPasswordStrength: z.enum(PASSWORD_STRENGTHS),
  sharedResources: z.boolean(),
  holdersMayInvite: z.boolean(),
  monthlyBilling: z.boolean(),
  managedService: z.boolean(),
  lockedOutForNonPayment: z.boolean(),
  trialEndsAt: instant.nullable(),
  hasTrialEnded: z.boolean(),
  featureIds: z.array(id),
  features: z.array(z.object({ featureId: id, name: z.string() })),
  userCount: z.int(),
})

/** `view` says how much of it the signed-in user may see. */
export const client = z.discriminatedUnion('view', [publicView, workingView, fullView])
export type Client = z.infer<typeof client>
export type WorkingClient = z.infer<typeof workingView> | FullClient
export type FullClient = z.infer<typeof fullView>

/** Disabled users are left out of every count. */
const consequences = z.object({
  users: z.int(),
  administrators: z.int(),
  withoutTwoFactor: z.int(),
  /** The caller would have to set two-factor sign-in up too. */
  youLackTwoFactor: z.boolean(),
  /** Those whose groups give a permission that the client would no longer have. */
  losingPermissions: z.int(),
})
export type Consequences = z.infer<typeof consequences>

const { list, create, ...onOne } = resource({
  path: '/client',
  noun: 'client',
  permission: 'CLIENT',
  idKey: 'clientId',
  query: listQuery(['name', 'email', 'createdAt']).extend({
    isEngineer: flag.optional(),
    /** The user's own client is its installer or its manager. */
    isCustomer: flag.optional(),
    /** For staff. */
    standing: z.enum(['on-trial', ...LOCK_OUTS]).optional(),
  }),
  fields: { ...detailFields, ...securityFields, ...termFields },
  fixed: {},
  record: client,
})

const editing = { clientId: id.optional() }

export const clientApi = {
  list,
  create,
  ...judgedInItsClient({
    ...onOne,
    validateName: uniquenessCheck('/client/validate-name', 'CLIENT', { name, ...editing }),
    validateDomain: uniquenessCheck('/client/validate-domain', 'CLIENT', { domain, ...editing }),
    validateCloudTokenPrefix: uniquenessCheck('/client/validate-cloud-token-prefix', 'CLIENT', {
      cloudTokenPrefix,
      ...editing,
    }),
  }),
  own: endpoint({
    method: 'GET',
    path: '/client/user-client',
    summary: 'Read the client that the signed-in user belongs to, whichever they are browsing',
    access: 'user',
    input: noInput,
    output: client,
  }),
  consequences: endpoint({
    method: 'POST',
    path: '/client/{clientId}/consequences',
    summary:
      'Count the users whom a lock-out, required two-factor or these features would affect. It changes nothing',
    access: 'user',
    input: z.strictObject({ clientId: id, featureIds: featureIds.optional() }),
    output: consequences,
  }),
}
