import { linkOptions } from '@tanstack/react-router'
import { BoxArrowUpRight, HouseCheck, HouseDash, Pencil, Trash } from 'react-bootstrap-icons'
import { type Favourite, favouriteApi } from '#contracts/favourites.ts'
import type { Action } from '#kit/actions/action.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { toAddress } from '#kit/page/addresses.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import type { Destination } from '#kit/page/links.tsx'

export const toFavourite = (favouriteId: string): Destination =>
  linkOptions({ to: '/settings/favourite/$favouriteId', params: { favouriteId } })

export function favouriteCrumbs(favourite?: Favourite): Crumb[] {
  const list = { label: 'Favourites', link: linkOptions({ to: '/settings/favourites' }) }
  return favourite ? [list, { label: favourite.name, link: toFavourite(favourite.favouriteId) }] : [list]
}

async function toggleHomePage({ favouriteId, name, homepage }: Favourite): Promise<void> {
  try {
    await call(favouriteApi.update, { favouriteId, homepage: !homepage })
    notifySuccess(`${name} is ${homepage ? 'no longer' : 'now'} your home page`)
  } catch (error) {
    notifyFailure('Failed to change your home page', error)
  }
  await refreshAll()
}

export function favouriteActions(favourite: Favourite, canLand: (address: string) => boolean): Action[] {
  const { favouriteId, url, homepage, can } = favourite
  const params = { favouriteId }
  return [
    { label: 'Open', icon: BoxArrowUpRight, prominence: 'primary', link: toAddress(url) },
    {
      label: 'Edit',
      icon: Pencil,
      prominence: 'button',
      allowed: can.edit,
      link: linkOptions({ to: '/settings/favourite/$favouriteId/edit', params }),
    },
    {
      label: homepage ? 'Stop using as my home page' : 'Use as my home page',
      icon: homepage ? HouseDash : HouseCheck,
      allowed: can.edit && (homepage || canLand(url)),
      run: () => void toggleHomePage(favourite),
    },
    {
      label: 'Delete',
      icon: Trash,
      danger: true,
      allowed: can.delete,
      link: linkOptions({ to: '/settings/favourite/$favouriteId/delete', params }),
    },
  ]
}
