import { and, eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type favouriteApi, MOST_FAVOURITES, NOT_A_HOME_PAGE } from '#contracts/favourites.ts'
import { canBeHomePage } from '#domain/accounts/favourite-addresses.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import { conflict, invalid } from '#platform/errors.ts'
import { favourite } from '#schema/favourites.ts'
import { type FavouriteRow, favourites, type OwnWork } from './favourite-store.ts'
import { isOwn, readFavourite } from './read-favourites.ts'

type Api = typeof favouriteApi

/** The limit and the one home page are rules over all of a user's favourites. */
const awaitTurn = (work: OwnWork): Promise<void> => takeTurn(work, `favourites of ${work.userId}`)

export async function createFavourite(
  work: OwnWork,
  { icon = 'heart', homepage = false, ...input }: ParsedInputOf<Api['create']>,
): Promise<FavouriteRow> {
  await awaitTurn(work)
  if ((await work.db.$count(favourite, isOwn(work))) >= MOST_FAVOURITES) {
    throw conflict(`You can keep ${MOST_FAVOURITES} favourites. Delete one first`)
  }
  if (homepage) await makeWayForHomePage(work, input)
  return favourites.insert(work, { ...input, icon, homepage, userId: work.userId })
}

export async function updateFavourite(
  work: OwnWork,
  { favouriteId, version, ...changes }: ParsedInputOf<Api['update']>,
): Promise<FavouriteRow> {
  const before = await lockOwn(work, favouriteId, version)
  if (changes.homepage ?? before.homepage)
    await makeWayForHomePage(work, { favouriteId, url: changes.url ?? before.url })
  return favourites.update(work, before, changes)
}

export async function deleteFavourite(
  work: OwnWork,
  { favouriteId }: { favouriteId: string },
): Promise<void> {
  await favourites.remove(work, await lockOwn(work, favouriteId))
}

async function lockOwn(work: OwnWork, favouriteId: string, version?: number): Promise<FavouriteRow> {
  await awaitTurn(work)
  await readFavourite(work, { favouriteId })
  return favourites.lock(work, favouriteId, version)
}

async function makeWayForHomePage(
  work: OwnWork,
  { favouriteId, url }: { favouriteId?: string; url: string },
): Promise<void> {
  if (!canBeHomePage(url)) throw invalid('homepage', NOT_A_HOME_PAGE)
  const [former] = await work.db
    .select()
    .from(favourite)
    .where(and(isOwn(work), eq(favourite.homepage, true), favourites.otherThan(favouriteId)))
  if (former) await favourites.update(work, former, { homepage: false })
}
