import { ActionIcon, Tooltip } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { Heart, HeartFill } from 'react-bootstrap-icons'
import { favouriteApi } from '#contracts/favourites.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refresh } from '#kit/api/queries.ts'
import { currentPageTitle } from '#kit/page/page-title.ts'
import { suggestFavourite } from '../suggestion.ts'
import { useFavourites, usePresentAddress } from './use-favourites.ts'

/** Adds the present page to the user's favourites, or removes it. */
export function FavouriteHeart(): ReactNode {
  const favourites = useFavourites().data
  const address = usePresentAddress()
  const kept = favourites?.find(({ url }) => url === address)

  const toggle = useMutation({
    async mutationFn(url: string) {
      if (kept) {
        await call(favouriteApi.remove, { favouriteId: kept.favouriteId })
        return `${kept.name} removed from your favourites`
      }
      const { name } = await call(favouriteApi.create, suggestFavourite(currentPageTitle() ?? url, url))
      return `${name} added to your favourites`
    },
    onSuccess: notifySuccess,
    onError: (error) => notifyFailure('Your favourites were not changed', error),
    onSettled: () => refresh(favouriteApi.userFavourites, favouriteApi.list),
  })
  if (!favourites || !address) return null

  const label = kept ? 'Remove from favourites' : 'Add to favourites'
  return (
    <Tooltip label={label}>
      <ActionIcon
        variant="subtle"
        color={kept ? 'red' : 'gray'}
        size={32}
        aria-label={label}
        onClick={() => toggle.isPending || toggle.mutate(address)}
      >
        {kept ? <HeartFill size={16} aria-hidden /> : <Heart size={16} aria-hidden />}
      </ActionIcon>
    </Tooltip>
  )
}
