import { favouriteApi } from '#contracts/favourites.ts'
import { atHome } from '#modules/identity/index.ts'
import { handleWaitingExport } from '#platform/records/export-list.ts'
import { listFavourites } from './read-favourites.ts'

export const exportFavourites = handleWaitingExport(
  favouriteApi.list,
  (context, query) =>
    atHome(context, (work) => listFavourites({ ...work, userId: context.actor.userId }, query)),
  {
    title: 'Favourites',
    entity: 'favourite',
    columns: {
      Name: (it) => it.name,
      Address: (it) => it.url,
      'Home page': (it) => it.homepage,
    },
  },
)
