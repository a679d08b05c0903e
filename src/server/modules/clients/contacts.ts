import { eq, getTableColumns } from 'drizzle-orm'
import { clientContactApi as api, type ClientContact } from '#contracts/client-details.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { type Context, type Handler, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { clientContact } from '#schema/client-details.ts'
import { requireEditing } from './account-rights.ts'
import { amongDetails, atDetail, CLIENT_NAME, withRights } from './detail-access.ts'

export const contacts = new RecordStore(clientContact, { label: (row) => row.name })

function selectContacts({ db }: Context) {
  return db
    .select({ ...getTableColumns(clientContact), clientName: CLIENT_NAME })
    .from(clientContact)
    .$dynamic()
}

async function readClientContact(
  work: Context,
  { clientContactId }: { clientContactId: string },
): Promise<ClientContact> {
  const [row] = await selectContacts(work).where(eq(clientContact.clientContactId, clientContactId))
  if (!row) throw notFound('client contact')
  return withRights(work, row)
}

function listContacts(
  context: WaitingContext,
  query: ParsedInputOf<typeof api.list>,
): Promise<OutputOf<typeof api.list>> {
  return amongDetails(context, query.clientId, async (work) => {
    const page = await listPage(work.db, query, {
      select: selectContacts(work),
      table: clientContact,
      filters: [searchIn(query.query, clientContact.name, clientContact.jobTitle, clientContact.email)],
      sorts: { name: naturalOrder(clientContact.name), jobTitle: naturalOrder(clientContact.jobTitle) },
      id: clientContact.clientContactId,
    })
    return mapPage(page, (row) => withRights(work, row))
  })
}

export const contactHandlers: Handler[] = [
  handleWaiting(api.list, listContacts),
  handleWaitingExport(api.list, listContacts, {
    title: 'Contacts',
    entity: 'client_contact',
    columns: {
      Name: (it) => it.name,
      'Job title': (it) => it.jobTitle,
      'E-mail': (it) => it.email,
      Phone: (it) => it.phone && formatPhoneNumber(it.phone),
      Notes: (it) => it.notes,
    },
  }),
  handleWaiting(api.get, (context, key) =>
    atDetail(context, clientContact, key.clientContactId, (work) => readClientContact(work, key)),
  ),
  handleWaiting(api.create, (context, { clientId, ...values }) =>
    amongDetails(context, clientId, async (work) => {
      requireEditing(work.actor)
      return readClientContact(work, await contacts.insert(work, values))
    }),
  ),
  handleWaiting(api.update, (context, { clientContactId, version, ...changes }) =>
    atDetail(context, clientContact, clientContactId, async (work) => {
      requireEditing(work.actor)
      const before = await contacts.lock(work, clientContactId, version)
      return readClientContact(work, await contacts.update(work, before, changes))
    }),
  ),
  handleWaiting(api.usage, (context, { clientContactId }) =>
    atDetail(context, clientContact, clientContactId, (work) => contacts.usage(work, clientContactId)),
  ),
  handleWaiting(api.remove, (context, { clientContactId }) =>
    atDetail(context, clientContact, clientContactId, async (work) => {
      requireEditing(work.actor)
      await contacts.remove(work, await contacts.lock(work, clientContactId))
    }),
  ),
]
