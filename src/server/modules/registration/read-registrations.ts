import { and, eq, type SQL, sql } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import {
  type OwnRegistration,
  ownRegistration,
  type Registration,
  type registrationApi,
} from '#contracts/registrations.ts'
import {
  canTake,
  type RegistrationStatus,
  type RegistrationStep,
  STATUS_TIMES,
} from '#domain/accounts/registration.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import type { ClientWork, Db, Work } from '#platform/database/work.ts'
import { notFound } from '#platform/errors.ts'
import type { Actor } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { listPage, mapPage, searchIn, whether } from '#platform/records/list.ts'
import { client } from '#schema/clients.ts'
import { user } from '#schema/identity.ts'
import { publicRegistration as table } from '#schema/registrations.ts'

const whenEach = STATUS_TIMES.map(
  ([status, time]) => sql`when ${table[time]} is not null then ${status}::text`,
)
export const STATUS: SQL<RegistrationStatus> = sql`case ${sql.join(whenEach, sql` `)} else 'created' end`

/** Filters see no joins. */
const CLIENT_NAME = sql`(select own.name from client own where own.client_id = public_registration.client_id)`

function selectRegistrations(db: Db, now: string) {
  return db
    .select({
      publicRegistrationId: table.publicRegistrationId,
      clientId: table.clientId,
      status: STATUS,
      isEngineer: table.isEngineer,
      email: table.email,
      createDatetime: table.createdAt,
      verifyDatetime: table.verifyDatetime,
      applyDatetime: table.applyDatetime,
      approveDatetime: table.approveDatetime,
      completeDatetime: table.completeDatetime,
      cancelDatetime: table.cancelDatetime,
      trialEndsAt: client.trialEndsAt,
      hasTrialEnded: sql<boolean>`coalesce(${client.trialEndsAt} <= ${now}, false)`,
      hasAddress: sql<boolean>`exists (select from address where address.client_id = ${table.clientId})`,
      clientName: client.name,
      registrantName: user.displayName,
      notes: table.notes,
      version: table.version,
    })
    .from(table)
    .innerJoin(client, eq(client.clientId, table.clientId))
    .leftJoin(user, and(eq(user.userId, table.userId), eq(user.clientId, table.clientId)))
    .$dynamic()
}

function presentToStaff({ permissions }: Actor, row: Omit<Registration, 'can'>): Registration {
  const edit = permissions.has('PUBLICREGISTRATION_EDIT')
  const may = (step: RegistrationStep): boolean => edit && canTake(step, row.status)
  return {
    ...row,
    can: {
      edit,
      resend: may('verify'),
      approve: may('approve'),
      complete: may('complete'),
      cancel: may('cancel'),
      reopen: may('reopen'),
    },
  }
}

/** That of the client that the work is confined to, without what is for staff. */
export async function readOwnRegistration({ db, now }: ClientWork): Promise<OwnRegistration | undefined> {
  const [row] = await selectRegistrations(db, now)
  return row && ownRegistration.parse(row)
}

export async function readRegistration({ db, now }: Work, actor: Actor, id: string): Promise<Registration> {
  const [row] = await selectRegistrations(db, now).where(eq(table.publicRegistrationId, id))
  if (!row) throw notFound('public registration')
  return presentToStaff(actor, row)
}

export async function listRegistrations(
  { platform, actor }: WaitingContext,
  query: ParsedInputOf<typeof registrationApi.list>,
): Promise<Page<Registration>> {
  const page = await platform.transactions.readAcrossClients('staff', (db) =>
    listPage(db, query, {
      select: selectRegistrations(db, platform.clock.now().toISOString()),
      table,
      filters: [
        searchIn(query.query, CLIENT_NAME, table.email),
        query.status && eq(STATUS, query.status),
        whether(query.isEngineer, table.isEngineer),
      ],
      sorts: {
        createDatetime: table.createdAt,
        clientName: naturalOrder(client.name),
        applyDatetime: table.applyDatetime,
        trialEndsAt: client.trialEndsAt,
      },
      id: table.publicRegistrationId,
    }),
  )
  return mapPage(page, (row) => presentToStaff(actor, row))
}
