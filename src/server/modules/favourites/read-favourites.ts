import { and, desc, eq, type SQL } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import type { Favourite, favouriteApi } from '#contracts/favourites.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { notFound } from '#platform/errors.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { favourite } from '#schema/favourites.ts'
import type { OwnWork } from './favourite-store.ts'

function selectFavourites({ db }: OwnWork) {
  const { favouriteId, name, icon, url, homepage, version, createdAt } = favourite
  return db.select({ favouriteId, name, icon, url, homepage, version, createdAt }).from(favourite).$dynamic()
}

export const isOwn = ({ userId }: OwnWork): SQL => eq(favourite.userId, userId)

function present(row: Omit<Favourite, 'can'>): Favourite {
  return { ...row, can: { edit: true, delete: true } }
}

export async function listFavourites(
  work: OwnWork,
  query: ParsedInputOf<typeof favouriteApi.list>,
): Promise<Page<Favourite>> {
  const page = await listPage(work.db, query, {
    select: selectFavourites(work),
    table: favourite,
    filters: [isOwn(work), searchIn(query.query, favourite.name, favourite.url)],
    sorts: { name: naturalOrder(favourite.name), url: favourite.url, createdAt: favourite.createdAt },
    id: favourite.favouriteId,
  })
  return mapPage(page, present)
}

export async function readAllFavourites(work: OwnWork): Promise<Favourite[]> {
  const rows = await selectFavourites(work)
    .where(isOwn(work))
    .orderBy(desc(favourite.homepage), naturalOrder(favourite.name), favourite.url)
  return rows.map(present)
}

/** Someone else's is a 404, like one that never existed. */
async function readWhere(work: OwnWork, condition: SQL): Promise<Favourite> {
  const [row] = await selectFavourites(work).where(and(isOwn(work), condition))
  if (!row) throw notFound('favourite')
  return present(row)
}

export function readFavourite(work: OwnWork, { favouriteId }: { favouriteId: string }): Promise<Favourite> {
  return readWhere(work, eq(favourite.favouriteId, favouriteId))
}

export function findFavourite(work: OwnWork, { url }: { url: string }): Promise<Favourite> {
  return readWhere(work, eq(favourite.url, url))
}
