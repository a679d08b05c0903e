import { type SQL, sql } from 'drizzle-orm'
import { directoryApi as api, type ClientAddress, type ClientSummary } from '#contracts/client-directory.ts'
import { kindOf, standingOf } from '#contracts/client-words.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { EXPIRE_SOON_DAYS, hostingDayAt } from '#domain/shop/hosting.ts'
import { addDays } from '#domain/time/days.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { isAnyOf, naturalOrder } from '#platform/database/columns.ts'
import { type Handler, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listPage, searchIn, whether } from '#platform/records/list.ts'
import { address } from '#schema/client-details.ts'
import { client } from '#schema/clients.ts'
import { pageOfClients } from './read-clients.ts'

const SITES = sql`area site where site.client_id = client.client_id and site.parent_area_id is null`
const SITE_COUNT = sql<number>`(select count(*)::int from ${SITES})`
const DOOR_COUNT = sql<number>`(select count(*)::int from door where door.client_id = client.client_id)`
const OFFLINE_COUNT = sql<number>`(select count(*)::int from device_health
  where device_health.client_id = client.client_id and status in ('offline', 'silent'))`

const LATEST_ORDER = sql`from shop_order where shop_order.client_id = client.client_id order by order_number desc limit 1`
const LAST_ORDER = sql<ClientSummary['lastOrder']>`(select json_build_object('shopOrderId', shop_order_id,
  'orderNumber', order_number, 'createdAt', shop_order.created_at) ${LATEST_ORDER})`

/** Over each of the client's sites that is hosted today, whoever bought its contracts. */
function ofHostedSites<T>(aggregate: SQL, today: string): SQL<T> {
  return sql`(select ${aggregate} from (
    select max(end_date) as until from hosting_contract
    where cancelled_at is null and site_id in (select site.area_id from ${SITES})
    group by site_id having bool_or(${today}::date between start_date and end_date)) hosted)`
}

function listSummaries(
  { platform, actor }: WaitingContext,
  { hasOffline, hosting, ...query }: ParsedInputOf<typeof api.clients>,
): Promise<Page<ClientSummary>> {
  const now = platform.clock.now().toISOString()
  const today = hostingDayAt(now)
  const hostedSiteCount = ofHostedSites<number>(sql`count(*)::int`, today)
  const hostedUntil = ofHostedSites<string | null>(sql`min(until)::text`, today)
  const gaps = {
    unhosted: sql`${hostedSiteCount} < ${SITE_COUNT}`,
    'expire-soon': sql`${hostedUntil} < ${addDays(today, EXPIRE_SOON_DAYS)}`,
  }
  const counts = { siteCount: SITE_COUNT, doorCount: DOOR_COUNT, offlineCount: OFFLINE_COUNT }

  return platform.transactions.readAcrossClients('staff', async (db) => {
    const { datums, totalCount } = await pageOfClients(db, actor, now, query, {
      filters: [whether(hasOffline, sql`${OFFLINE_COUNT} > 0`), hosting && gaps[hosting]],
      sorts: {
        ...counts,
        name: naturalOrder(client.name),
        lastOrder: sql`coalesce((select order_number ${LATEST_ORDER}), 0)`,
      },
    })
    const rows = await db
      .select({ clientId: client.clientId, ...counts, hostedSiteCount, hostedUntil, lastOrder: LAST_ORDER })
      .from(client)
      .where(
        isAnyOf(
          client.clientId,
          datums.map((it) => it.clientId),
        ),
      )
    const figures = new Map(rows.map(({ clientId, ...rest }) => [clientId, rest]))
    return {
      datums: datums.flatMap((record) => {
        const own = figures.get(record.clientId)
        return own ? [{ client: record, ...own }] : []
      }),
      totalCount,
    }
  })
}

const OWNER = sql`from client where client.client_id = address.client_id`
const CLIENT_NAME = sql<string>`(select client.name ${OWNER})`

function listAddresses(
  { platform }: WaitingContext,
  query: ParsedInputOf<typeof api.addresses>,
): Promise<Page<ClientAddress>> {
  const { addressId, name, line1, line2, town, county, postcode, clientId } = address
  const lines = { name, line1, line2, town, county, postcode }
  return platform.transactions.readAcrossClients('staff', (db) =>
    listPage(db, query, {
      select: db
        .select({ addressId, ...lines, clientId, clientName: CLIENT_NAME })
        .from(address)
        .$dynamic(),
      table: address,
      filters: [
        searchIn(query.query, CLIENT_NAME, ...Object.values(lines), sql`replace(${postcode}, ' ', '')`),
        whether(query.isEngineer, sql`select is_engineer ${OWNER}`),
      ],
      sorts: {
        clientName: [naturalOrder(CLIENT_NAME), address.createdAt],
        town: naturalOrder(town),
        postcode: naturalOrder(postcode),
      },
      id: addressId,
    }),
  )
}

/** What the provider's staff see of all clients at once. */
export const directoryHandlers: Handler[] = [
  handleWaiting(api.clients, listSummaries),
  handleWaitingExport(api.clients, listSummaries, {
    title: 'Client overview',
    entity: 'client',
    columns: {
      Name: (it) => it.client.name,
      Kind: (it) => kindOf(it.client),
      Standing: (it) => standingOf(it.client) ?? 'Good',
      'E-mail': (it) => it.client.email,
      Sites: (it) => it.siteCount,
      Doors: (it) => it.doorCount,
      'Devices offline': (it) => it.offlineCount,
      'Sites hosted': (it) => it.hostedSiteCount,
      'Hosted until': (it) => it.hostedUntil && formatLocalDate(it.hostedUntil),
      'Last order': (it) => it.lastOrder?.orderNumber,
      'Last ordered': (it) => it.lastOrder && formatInstant(it.lastOrder.createdAt),
    },
  }),
  handleWaiting(api.addresses, listAddresses),
  handleWaitingExport(api.addresses, listAddresses, {
    title: "Clients' addresses",
    entity: 'address',
    columns: {
      Client: (it) => it.clientName,
      Name: (it) => it.name,
      'Line 1': (it) => it.line1,
      'Line 2': (it) => it.line2,
      Town: (it) => it.town,
      County: (it) => it.county,
      Postcode: (it) => it.postcode,
    },
  }),
]
