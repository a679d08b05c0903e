import * as z from 'zod'
import { endpoint } from './core/endpoint.ts'
import { listQuery, pageOf } from './core/lists.ts'
import type { Permission } from './permissions.ts'

/** What can be found, with the permission that its list needs. Equally good matches come in this order. */
export const SEARCH_TYPES = {
  Area: { icon: 'house', needs: 'AREA_READ' },
  Person: { icon: 'person', needs: 'PERSON_READ' },
  Token: { icon: 'key', needs: 'FOB_READ' },
  Door: { icon: 'door', needs: 'DOOR_READ' },
  Group: { icon: 'people', needs: 'GROUP_READ' },
  Zone: { icon: 'bounding-box', needs: 'ZONE_READ' },
  Controller: { icon: 'cpu', needs: 'CONTROLLER_READ' },
  Node: { icon: 'lightning', needs: 'CONTROLLER_READ' },
  Reader: { icon: 'lightning', needs: 'CONTROLLER_READ' },
  'Communication Device': { icon: 'broadcast', needs: 'COMMDEVICE_READ' },
  Sim: { icon: 'sim', needs: 'SIM_READ' },
  Camera: { icon: 'camera-video', needs: 'CAMERA_READ' },
  'Site Plan': { icon: 'map', needs: 'SITEPLAN_READ' },
  'Time Profile': { icon: 'calendar2-week', needs: 'TIMEPROFILE_READ' },
  User: { icon: 'person-gear', needs: 'USER_READ' },
  'Alert Person': { icon: 'person', needs: 'ALERTPERSON_READ' },
  'Scheduled Report': { icon: 'calendar2-week', needs: 'SCHEDULEDREPORT_READ' },
  Client: { icon: 'diagram3', needs: 'CLIENT_READ' },
  Order: { icon: 'receipt', needs: 'SHOPORDER_READ' },
  Quote: { icon: 'calculator', needs: 'QUOTE_READ' },
  Part: { icon: 'shop', needs: 'SHOPORDER_ADD' },
} as const satisfies Record<string, { icon: string; needs: Permission }>

export type SearchType = keyof typeof SEARCH_TYPES
export type SearchIcon = (typeof SEARCH_TYPES)[SearchType]['icon']
export const searchType = z.enum(Object.keys(SEARCH_TYPES) as SearchType[])

/** A search keeps this many of each type's best matches, and more where it asks for one type alone. */
export const MOST_OF_EACH_TYPE = 100
export const MOST_OF_ONE_TYPE = 1000

export const searchResult = z.object({
  title: z.string(),
  description: z.string(),
  /** The path of the page that shows it. */
  url: z.string(),
  icon: z.enum(Object.values(SEARCH_TYPES).map(({ icon }) => icon)),
  /** One of the types that can be asked for, except that an area gives its own, such as Flat. */
  type: z.string(),
  /** The name of the client that it is in. */
  client: z.string(),
})
export type SearchResult = z.infer<typeof searchResult>

const collectionAt = (path: string) =>
  endpoint({
    method: 'GET',
    path,
    summary: 'Search everything that the user may see, best matches first',
    access: 'user',
    input: listQuery(['rank']).omit({ sort: true }).extend({ type: searchType.optional() }),
    output: pageOf(searchResult).extend({
      /** There are more matches than were kept, and `totalCount` counts only those that were. */
      isCapped: z.boolean(),
    }),
  })

export const searchApi = {
  collection: collectionAt('/collection'),
  searchCollection: collectionAt('/search/collection'),
}
