import type * as z from 'zod'
import type { Endpoint, OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import { favouriteApi as api } from '#contracts/favourites.ts'
import { atHome } from '#modules/identity/index.ts'
import { type Handler, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { exportFavourites } from './export-favourites.ts'
import { favourites, type OwnWork } from './favourite-store.ts'
import { findFavourite, listFavourites, readAllFavourites, readFavourite } from './read-favourites.ts'
import { createFavourite, deleteFavourite, updateFavourite } from './write-favourites.ts'

function handleOwn<E extends Endpoint<z.ZodObject, z.ZodType, 'user'>>(
  endpoint: E,
  run: (work: OwnWork, input: ParsedInputOf<E>) => Promise<OutputOf<E>>,
): Handler {
  return handleWaiting(endpoint, (context, input) =>
    atHome(context, (work) => run({ ...work, userId: context.actor.userId }, input)),
  )
}

export const favouritesManifest: Manifest = {
  name: 'favourites',
  personalData: impersonal(null, 'favourite'),
  transfer: staying('favourite'),
  handlers: [
    exportFavourites,
    handleOwn(api.list, listFavourites),
    handleOwn(api.userFavourites, readAllFavourites),
    handleOwn(api.getByUrl, findFavourite),
    handleOwn(api.get, readFavourite),
    handleOwn(api.create, async (work, input) => readFavourite(work, await createFavourite(work, input))),
    handleOwn(api.update, async (work, input) => readFavourite(work, await updateFavourite(work, input))),
    handleOwn(api.usage, async (work, input) =>
      favourites.usage(work, (await readFavourite(work, input)).favouriteId),
    ),
    handleOwn(api.remove, deleteFavourite),
  ],
}
