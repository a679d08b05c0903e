import { eq, getTableColumns } from 'drizzle-orm'
import { type Address, addressApi as api } from '#contracts/client-details.ts'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { type Context, type Handler, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { address } from '#schema/client-details.ts'
import { requireEditing } from './account-rights.ts'
import { amongDetails, atDetail, CLIENT_NAME, withRights } from './detail-access.ts'

export const addresses = new RecordStore(address, { label: (row) => row.name ?? row.line1 })

function selectAddresses({ db }: Context) {
  return db
    .select({ ...getTableColumns(address), clientName: CLIENT_NAME })
    .from(address)
    .$dynamic()
}

async function readAddress(work: Context, { addressId }: { addressId: string }): Promise<Address> {
  const [row] = await selectAddresses(work).where(eq(address.addressId, addressId))
  if (!row) throw notFound('address')
  return withRights(work, row)
}

function listAddresses(
  context: WaitingContext,
  query: ParsedInputOf<typeof api.list>,
): Promise<OutputOf<typeof api.list>> {
  return amongDetails(context, query.clientId, async (work) => {
    const page = await listPage(work.db, query, {
      select: selectAddresses(work),
      table: address,
      filters: [
        searchIn(query.query, address.name, address.line1, address.line2, address.town, address.postcode),
      ],
      sorts: {
        createdAt: address.createdAt,
        name: naturalOrder(address.name),
        postcode: naturalOrder(address.postcode),
      },
      id: address.addressId,
    })
    return mapPage(page, (row) => withRights(work, row))
  })
}

export const addressHandlers: Handler[] = [
  handleWaiting(api.list, listAddresses),
  handleWaitingExport(api.list, listAddresses, {
    title: 'Addresses',
    entity: 'address',
    columns: {
      Name: (it) => it.name,
      'Line 1': (it) => it.line1,
      'Line 2': (it) => it.line2,
      Town: (it) => it.town,
      County: (it) => it.county,
      Postcode: (it) => it.postcode,
    },
  }),
  handleWaiting(api.get, (context, key) =>
    atDetail(context, address, key.addressId, (work) => readAddress(work, key)),
  ),
  handleWaiting(api.create, (context, { clientId, ...values }) =>
    amongDetails(context, clientId, async (work) => {
      requireEditing(work.actor)
      return readAddress(work, await addresses.insert(work, values))
    }),
  ),
  handleWaiting(api.update, (context, { addressId, version, ...changes }) =>
    atDetail(context, address, addressId, async (work) => {
      requireEditing(work.actor)
      const before = await addresses.lock(work, addressId, version)
      // A position is that of the postcode that it was looked up for.
      const hasMoved = changes.postcode !== undefined && changes.postcode !== before.postcode
      const position = hasMoved && { latitude: null, longitude: null }
      return readAddress(work, await addresses.update(work, before, { ...position, ...changes }))
    }),
  ),
  handleWaiting(api.usage, (context, { addressId }) =>
    atDetail(context, address, addressId, (work) => addresses.usage(work, addressId)),
  ),
  handleWaiting(api.remove, (context, { addressId }) =>
    atDetail(context, address, addressId, async (work) => {
      requireEditing(work.actor)
      await addresses.remove(work, await addresses.lock(work, addressId))
    }),
  ),
]
