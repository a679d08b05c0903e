import * as z from 'zod'
import { tidyAddress } from '#domain/accounts/favourite-addresses.ts'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { id, name, recordStamps, rights, text, usage, version } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

export const FAVOURITE_ICONS = [
  'heart',
  'heart-fill',
  'broadcast',
  'building',
  'camera-video',
  'people',
  'key',
  'cpu',
  'door-closed',
  'easel',
  'person',
  'file-earmark-spreadsheet',
  'collection',
  'chat-square-text',
  'calendar2-check',
  'door-open',
  'pin-map',
  'diagram3',
  'person-badge',
  'envelope',
  'lightning-charge',
  'sim',
  'search',
  'cash-coin',
  'tools',
  'exclamation-triangle-fill',
  'columns-gap',
] as const
export type FavouriteIcon = (typeof FAVOURITE_ICONS)[number]

export const MOST_FAVOURITES = 100
export const NOT_A_HOME_PAGE = 'Only a page of Lintel that you see once signed in can be your home page'
const URL_LENGTH = 2000

const icon = z.enum(FAVOURITE_ICONS)
const url = text
  .min(1, { abort: true })
  .refine(
    (value) => tidyAddress(value) !== undefined,
    'Enter a path that starts with /, or an address that starts with https:// or http://',
  )
  .overwrite((value) => tidyAddress(value) ?? value)
  .max(URL_LENGTH)

export const favourite = z.object({
  favouriteId: id,
  name: z.string(),
  icon,
  url: z.string(),
  /** Signing in and "/" lead to it. A user has at most one. */
  homepage: z.boolean(),
  ...recordStamps,
  can: rights,
})
export type Favourite = z.infer<typeof favourite>

const fields = z.strictObject({ name, url, icon: icon.optional(), homepage: z.boolean().optional() })
const key = z.object({ favouriteId: id })
const one = '/favourite/{favouriteId}'

/** Every user has favourites, and reaches only their own, so none of these needs a permission. */
export const favouriteApi = {
  list: endpoint({
    method: 'GET',
    path: '/favourite',
    summary: 'List your favourites',
    access: 'user',
    input: listQuery(['name', 'url', 'createdAt']),
    output: pageOf(favourite),
  }),
  userFavourites: endpoint({
    method: 'GET',
    path: '/favourite/user-favourites',
    summary: 'Read all your favourites, the home page first and then by name',
    access: 'user',
    input: noInput,
    output: z.array(favourite),
  }),
  getByUrl: endpoint({
    method: 'GET',
    path: '/favourite/get-by-url',
    summary: 'Find your favourite for an address',
    access: 'user',
    input: z.object({ url }),
    output: favourite,
  }),
  get: endpoint({
    method: 'GET',
    path: one,
    summary: 'Read one of your favourites',
    access: 'user',
    input: key,
    output: favourite,
  }),
  create: endpoint({
    method: 'POST',
    path: '/favourite',
    summary: 'Add a favourite',
    access: 'user',
    input: fields,
    output: favourite,
    status: 201,
  }),
  update: endpoint({
    method: 'PATCH',
    path: one,
    summary: 'Change the given fields of one of your favourites',
    access: 'user',
    input: fields.partial().extend({ version }).extend(key.shape),
    output: favourite,
  }),
  usage: endpoint({
    method: 'GET',
    path: `${one}/usage`,
    summary: 'List what keeps one of your favourites from being deleted',
    access: 'user',
    input: key,
    output: usage,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: one,
    summary: 'Delete one of your favourites',
    access: 'user',
    input: key,
    output: noOutput,
  }),
}
