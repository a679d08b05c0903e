import * as z from 'zod'
import { APPOINTMENT_STATES } from '#domain/accounts/appointments.ts'
import { endpoint, noOutput } from './core/endpoint.ts'
import { clearable, email, flag, id, instant, localDate, name, recordStamps, version } from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE, pageOf } from './core/lists.ts'
import { RELATIONSHIP_KINDS, RESIDENT_ACCESS } from './reach.ts'
import { timeProfile } from './time-profiles.ts'

const day = localDate.refine((value) => !value.includes('T'), 'Give a date without a time')
const idList = z.array(id).max(MAX_PAGE_SIZE)
export const appointmentState = z.enum(APPOINTMENT_STATES)

const appointment = z.object({
  siteId: id,
  siteName: z.string(),
  startDate: z.string(),
  /** Included. Null means no end. */
  endDate: z.string().nullable(),
  state: appointmentState,
})
export type Appointment = z.infer<typeof appointment>

export const relationshipFields = {
  kind: z.enum(RELATIONSHIP_KINDS),
  /** The owner. */
  clientId: id,
  clientName: z.string(),
  /** The installer, manager or contractor. */
  otherClientId: id,
  otherClientName: z.string(),
  otherClientEmail: z.string().nullable(),
  otherClientPhone: z.string().nullable(),
  /** An installer is setting the client up, and has yet to hand it over. */
  isSettingUp: z.boolean(),
  residents: z.enum(RESIDENT_ACCESS),
  editsDetails: z.boolean(),
  appointments: z.array(appointment),
  endedAt: instant.nullable(),
  ...recordStamps,
}

const relationship = z.object({
  relationshipId: id,
  ...relationshipFields,
  groups: z.array(z.object({ groupId: id, name: z.string() })),
  /** Its own, which stop working when it ends. */
  fobCount: z.int(),
  can: z.object({ edit: z.boolean(), delete: z.boolean() }),
})
export type Relationship = z.infer<typeof relationship>

/** An engineer is a relationship of that kind, and has the same id. */
const engineer = z.object({ engineerId: id }).extend(relationship.shape)
export type Engineer = z.infer<typeof engineer>

const relationshipQuery = listQuery(['name', 'createdAt']).extend({
  /** Those that have ended, instead of those in force. */
  ended: flag.optional(),
})

export const relationshipApi = {
  list: endpoint({
    method: 'GET',
    path: '/relationship',
    summary: 'List who else may work in a client: the browsing one, unless another is named',
    access: 'RELATIONSHIP_READ',
    input: relationshipQuery.extend({ clientId: id.optional(), kind: z.enum(RELATIONSHIP_KINDS).optional() }),
    output: pageOf(relationship),
  }),
  create: endpoint({
    method: 'POST',
    path: '/relationship',
    summary: 'Let another client, given by its exact name, in as a manager or a contractor',
    access: 'RELATIONSHIP_ADD',
    input: z.strictObject({
      kind: z.enum(['managing', 'contractor']),
      clientName: name,
      groupIds: idList.optional(),
    }),
    output: relationship,
    status: 201,
    rateLimit: 30,
  }),
  update: endpoint({
    method: 'PATCH',
    path: '/relationship/{relationshipId}',
    summary: "Change a contractor's groups. Its activations to any that are taken away end",
    access: 'RELATIONSHIP_EDIT',
    input: z.strictObject({ relationshipId: id, groupIds: idList.min(1), version }),
    output: relationship,
  }),
  end: endpoint({
    method: 'DELETE',
    path: '/relationship/{relationshipId}',
    summary: "End a relationship at once, and disable the other client's own fobs",
    access: 'RELATIONSHIP_DELETE',
    input: z.object({ relationshipId: id }),
    output: noOutput,
  }),
}

const allowances = { residents: z.enum(RESIDENT_ACCESS).optional(), editsDetails: z.boolean().optional() }

const installer = z.object({
  installerId: id,
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
})

const siteEngineer = appointment.extend({
  engineerId: id,
  name: z.string(),
  email: z.string().nullable(),
  phone: z.string().nullable(),
})
export type SiteEngineer = z.infer<typeof siteEngineer>

export const engineerApi = {
  list: endpoint({
    method: 'GET',
    path: '/engineer',
    summary: "List the browsing client's installers",
    access: 'RELATIONSHIP_READ',
    input: relationshipQuery,
    output: pageOf(engineer),
  }),
  get: endpoint({
    method: 'GET',
    path: '/engineer/{engineerId}',
    summary: 'Read one installer, with its appointments',
    access: 'RELATIONSHIP_READ',
    input: z.object({ engineerId: id }),
    output: engineer,
  }),
  grant: endpoint({
    method: 'POST',
    path: '/engineer',
    summary: 'Appoint an installer to some sites, besides any that it has',
    access: 'RELATIONSHIP_ADD',
    input: z.strictObject({
      installerId: id,
      siteIds: idList.min(1),
      /** Today, unless given. */
      startDate: clearable(day),
      endDate: clearable(day),
      ...allowances,
      /** Takes these sites from any other installer that has them. */
      replace: z.boolean().optional(),
    }),
    output: engineer,
    status: 201,
  }),
  update: endpoint({
    method: 'PATCH',
    path: '/engineer/{engineerId}',
    summary: 'Change what an installer may do beyond building and maintaining',
    access: 'RELATIONSHIP_EDIT',
    input: z.strictObject({ engineerId: id, ...allowances, version }),
    output: engineer,
  }),
  revoke: endpoint({
    method: 'DELETE',
    path: '/engineer/{engineerId}',
    summary: 'Remove an installer from every site at once, and disable its own fobs',
    access: 'RELATIONSHIP_DELETE',
    input: z.object({ engineerId: id }),
    output: noOutput,
  }),
  ofArea: endpoint({
    method: 'GET',
    path: '/area/{areaId}/engineer',
    summary: "Read the installer of an area's site",
    access: 'AREA_READ',
    input: z.object({ areaId: id }),
    output: z.object({ engineer: siteEngineer.nullable() }),
  }),
  renew: endpoint({
    method: 'POST',
    path: '/area/{areaId}/renew-engineer',
    summary: "Give the installer of an area's site a new end date, or none",
    access: 'RELATIONSHIP_EDIT',
    input: z.strictObject({
      areaId: id,
      endDate: clearable(day).nonoptional(),
      /** At the installer's other sites too. */
      everySite: z.boolean().optional(),
    }),
    output: engineer,
  }),
  revokeFromArea: endpoint({
    method: 'DELETE',
    path: '/area/{areaId}/engineer',
    summary: "Remove the installer from an area's site alone",
    access: 'RELATIONSHIP_DELETE',
    input: z.object({ areaId: id }),
    output: noOutput,
  }),
}

export const installerApi = {
  list: endpoint({
    method: 'GET',
    path: '/installer',
    summary: 'List the approved installers that a client may appoint',
    access: 'RELATIONSHIP_ADD',
    input: listQuery(['name']),
    output: pageOf(installer),
  }),
  get: endpoint({
    method: 'GET',
    path: '/installer/{installerId}',
    summary: 'Read one approved installer',
    access: 'RELATIONSHIP_ADD',
    input: z.object({ installerId: id }),
    output: installer,
  }),
}

const handOver = z.object({
  /** Who has been invited to take the client over, if anyone has. */
  invited: z.object({ name: z.string(), email: z.string().nullable(), invitedAt: instant }).nullable(),
})

export const handOverApi = {
  get: endpoint({
    method: 'GET',
    path: '/client/{clientId}/hand-over',
    summary: 'Read how the hand-over of a client that one is setting up stands',
    access: 'CLIENT_READ',
    input: z.object({ clientId: id }),
    output: handOver,
  }),
  invite: endpoint({
    method: 'POST',
    path: '/client/{clientId}/hand-over',
    summary: "Invite a client's owner to take it over. This replaces any earlier invitation",
    access: 'CLIENT_EDIT',
    input: z.strictObject({ clientId: id, firstName: name, surname: name, email }),
    output: handOver,
    rateLimit: 10,
  }),
}

export const sharedResourceApi = {
  timeProfiles: endpoint({
    method: 'GET',
    path: '/timeprofile/shared',
    summary: "List the time profiles that the client's installers and managers share, to copy",
    access: 'TIMEPROFILE_ADD',
    input: z.object({}),
    output: z.array(
      timeProfile
        .pick({ name: true, periods: true, onHolidays: true, holidayPeriods: true })
        .extend({ sharedBy: z.string() }),
    ),
  }),
}
