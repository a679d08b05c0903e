import * as z from 'zod'
import { REGISTRATION_STATUSES } from '#domain/accounts/registration.ts'
import { newPassword, username } from './authentication.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, email, flag, id, instant, name, notes, version } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

/** Tells a verification's reference from an invitation's, which opens at the same address. */
export const VERIFY_PREFIX = 'verify-'

const isEngineer = z.boolean('Choose installer or site owner')

/** What the registrant sees. */
export const ownRegistration = z.object({
  publicRegistrationId: id,
  clientId: id,
  status: z.enum(REGISTRATION_STATUSES),
  /** What it asks to be. The client itself becomes an installer only when it is approved. */
  isEngineer: z.boolean(),
  /** Where the verification was last sent. */
  email: z.string(),
  createDatetime: instant,
  verifyDatetime: instant.nullable(),
  applyDatetime: instant.nullable(),
  approveDatetime: instant.nullable(),
  completeDatetime: instant.nullable(),
  cancelDatetime: instant.nullable(),
  trialEndsAt: instant.nullable(),
  hasTrialEnded: z.boolean(),
  hasAddress: z.boolean(),
})
export type OwnRegistration = z.infer<typeof ownRegistration>

/** What staff see. */
export const registration = ownRegistration.extend({
  clientName: z.string(),
  /** Null if that user has been deleted. */
  registrantName: z.string().nullable(),
  notes: z.string().nullable(),
  version: z.int(),
  can: z.object({
    edit: z.boolean(),
    resend: z.boolean(),
    approve: z.boolean(),
    complete: z.boolean(),
    cancel: z.boolean(),
    reopen: z.boolean(),
  }),
})
export type Registration = z.infer<typeof registration>

const ONE = '/publicregistration/{publicRegistrationId}'
const key = z.object({ publicRegistrationId: id })

function staffStep(step: string, summary: string) {
  return endpoint({
    method: 'POST',
    path: `${ONE}/${step}`,
    summary,
    access: ['PUBLICREGISTRATION_READ', 'PUBLICREGISTRATION_EDIT'],
    input: key.extend({ version }),
    output: registration,
  })
}

export const registrationApi = {
  status: endpoint({
    method: 'GET',
    path: '/publicregistration/status',
    summary: 'Say whether the public may register',
    access: 'public',
    input: noInput,
    output: z.object({ open: z.boolean() }),
  }),
  register: endpoint({
    method: 'POST',
    path: '/publicregistration',
    summary: 'Start a trial. The answer is the same whether or not the e-mail address already has an account',
    access: 'public',
    input: z.strictObject({
      isEngineer,
      clientName: name,
      firstName: name,
      surname: name,
      email,
      username,
      password: newPassword,
    }),
    output: z.object({ email: z.string() }),
    status: 202,
  }),
  verify: endpoint({
    method: 'POST',
    path: '/publicregistration/verify',
    summary: 'Verify an e-mail address, with the reference from the link that was sent to it',
    access: 'public',
    input: z.strictObject({ reference: name }),
    output: noOutput,
    rateLimit: 60,
  }),
  current: endpoint({
    method: 'GET',
    path: '/publicregistration/current',
    summary:
      "Read the registration of the user's own client. It is null if there is none, or they do not manage it",
    access: 'user',
    input: noInput,
    output: ownRegistration.nullable(),
  }),
  resend: endpoint({
    method: 'POST',
    path: `${ONE}/resend`,
    summary:
      "Send the registrant a new verification link, as one who manages the client's account or as staff",
    access: 'user',
    input: key,
    output: z.object({ email: z.string() }),
    despiteLockOut: true,
  }),
  apply: endpoint({
    method: 'POST',
    path: `${ONE}/apply`,
    summary: 'Apply for a full account, as an installer or a site owner',
    access: 'CLIENT_MANAGEOWN',
    // Not strict, so that a caller can send back the whole registration.
    input: key.extend({ isEngineer }),
    output: ownRegistration,
    despiteLockOut: true,
  }),
  list: endpoint({
    method: 'GET',
    path: '/publicregistration',
    summary: 'List each public registration',
    access: 'PUBLICREGISTRATION_READ',
    input: listQuery(['createDatetime', 'clientName', 'applyDatetime', 'trialEndsAt']).extend({
      status: z.enum(REGISTRATION_STATUSES).optional(),
      isEngineer: flag.optional(),
    }),
    output: pageOf(registration),
  }),
  get: endpoint({
    method: 'GET',
    path: ONE,
    summary: 'Read one public registration',
    access: 'PUBLICREGISTRATION_READ',
    input: key,
    output: registration,
  }),
  update: endpoint({
    method: 'PATCH',
    path: ONE,
    summary: "Change a registration's notes, or while it is on trial its kind and the end of its trial",
    access: ['PUBLICREGISTRATION_READ', 'PUBLICREGISTRATION_EDIT'],
    input: z.strictObject({
      ...key.shape,
      version,
      isEngineer: isEngineer.optional(),
      notes: clearable(notes),
      trialEndsAt: instant.optional(),
    }),
    output: registration,
  }),
  approve: staffStep('approve', 'Approve an application: end its trial, set its kind and tell the applicant'),
  complete: staffStep(
    'complete',
    "Complete an approved registration without waiting for the client's details",
  ),
  cancel: endpoint({
    ...staffStep(
      'cancel',
      'Cancel a registration: end its trial now, and e-mail the registrant, with any reason',
    ),
    input: key.extend({ version, reason: clearable(notes) }),
  }),
  reopen: staffStep('reopen', 'Reopen a cancelled registration, with a new trial'),
}
