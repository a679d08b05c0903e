import { linkOptions } from '@tanstack/react-router'
import { BoxArrowUpRight, HouseCheck, HouseDash } from 'react-bootstrap-icons'
import { type Favourite, favouriteApi } from '#contracts/favourites.ts'
import type { Action } from '#kit/actions/action.ts'
import { runAndTell } from '#kit/actions/run-and-tell.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { toAddress } from '#kit/page/addresses.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

export const toFavourite = (favouriteId: string): Destination =>
  linkOptions({ to: '/settings/favourite/$favouriteId', params: { favouriteId } })

export function favouriteCrumbs(favourite?: Favourite): Crumb[] {
  const list = { label: 'Favourites', link: linkOptions({ to: '/settings/favourites' }) }
  return favourite ? [list, { label: favourite.name, link: toFavourite(favourite.favouriteId) }] : [list]
}

function toggleHomePage({ favouriteId, name, homepage }: Favourite): void {
  runAndTell({
    run: () => call(favouriteApi.update, { favouriteId, homepage: !homepage }),
    success: `${name} is ${homepage ? 'no longer' : 'now'} your home page`,
    failure: 'Your home page was not changed',
  })
}

export function favouriteActions(favourite: Favourite, canLand: (address: string) => boolean): Action[] {
  const { favouriteId, url, homepage, can } = favourite
  const params = { favouriteId }
  return [
    { label: 'Open', icon: BoxArrowUpRight, prominence: 'primary', link: toAddress(url) },
    editAction(can.edit, linkOptions({ to: '/settings/favourite/$favouriteId/edit', params })),
    {
      label: homepage ? 'Stop using as my home page' : 'Use as my home page',
      icon: homepage ? HouseDash : HouseCheck,
      allowed: can.edit && (homepage || canLand(url)),
      run: () => toggleHomePage(favourite),
    },
    deleteAction(can.delete, linkOptions({ to: '/settings/favourite/$favouriteId/delete', params })),
  ]
}
