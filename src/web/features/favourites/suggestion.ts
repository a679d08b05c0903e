import { id, NAME_LENGTH } from '#contracts/core/fields.ts'
import type { FavouriteIcon } from '#contracts/favourites.ts'

const ICON_BY_PATH: [RegExp, FavouriteIcon][] = [
  [/^\/administration\/(fob|token)/, 'key'],
  [/^\/administration\/person/, 'person'],
  [/^\/administration\/group/, 'people'],
  [/^\/administration\/area/, 'building'],
  [/^\/management\/door/, 'door-closed'],
  [/^\/management\/controller/, 'cpu'],
  [/^\/management\/time-profile/, 'calendar2-check'],
  [/^\/monitoring/, 'broadcast'],
  [/^\/configuration\/client/, 'diagram3'],
  [/^\/search/, 'search'],
]
const VIEW_KEY = /(^|\.)(page|per_page|sort)$/

/** A filter as a word or two, so that two views of one list can be told apart. An id says nothing to a reader. */
function describeFilter([key, value]: [string, string]): string[] {
  if (VIEW_KEY.test(key)) return []
  const words = key.replace(/^.*\.|Id$/g, '').replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  if (id.safeParse(value).success) return [`one ${words}`]
  if (value === 'true' || value === 'false') return [`${words}: ${value === 'true' ? 'yes' : 'no'}`]
  return [value]
}

/** What the heart calls a page. */
export function suggestFavourite(
  title: string,
  url: string,
): { name: string; icon: FavouriteIcon; url: string } {
  const filters = [...new URL(url, location.origin).searchParams].flatMap(describeFilter)
  const name = filters.length > 0 ? `${title} (${filters.join(', ')})` : title
  const icon = ICON_BY_PATH.find(([path]) => path.test(url))?.[1] ?? 'heart'
  return { name: name.slice(0, NAME_LENGTH).replace(/\p{Surrogate}/u, ''), icon, url }
}
