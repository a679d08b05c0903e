import { type ReactNode, use } from 'react'
import { ICONS } from '#features/favourites/public/favourite-icons.ts'
import { useFavourites } from '#features/favourites/public/use-favourites.ts'
import { toAddress } from '#kit/page/addresses.ts'
import { MenuCollapsed, MenuEntryLink } from './menu-entry.tsx'
import classes from './shell.module.css'

export function FavouriteEntries(): ReactNode {
  const favourites = useFavourites().data ?? []
  const collapsed = use(MenuCollapsed)
  if (favourites.length === 0) return null
  return (
    <div role="group" aria-label="Favourites" className={classes.favourites}>
      {!collapsed && <div className={classes.heading}>Favourites</div>}
      {favourites.map(({ favouriteId, name, icon, url }) => (
        <MenuEntryLink
          key={favouriteId}
          {...toAddress(url)}
          icon={ICONS[icon].shape}
          label={name}
          activeOptions={{ exact: true }}
        />
      ))}
    </div>
  )
}
