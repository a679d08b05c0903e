import { favouriteApi } from '#contracts/favourites.ts'
import { newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

const SHARED_PAGE = '/administration/persons'
const newPage = (): string => `/search?query=${newKeycode()}`

export const searchPart: SweepPart = {
  async build({ api }, name) {
    // The first favourite is of a page that every outsider asks after.
    const isFirst = (await api.call(favouriteApi.userFavourites)).length === 0
    const { favouriteId } = await api.call(favouriteApi.create, {
      name: name('favourite'),
      url: isFirst ? SHARED_PAGE : newPage(),
    })
    return { ids: { favouriteId } }
  },
  extras: {
    'GET /favourite/get-by-url': () => ({ url: SHARED_PAGE }),
    'POST /favourite': () => ({ url: newPage() }),
  },
}
