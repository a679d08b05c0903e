import type { UseQueryResult } from '@tanstack/react-query'
import { useLocation } from '@tanstack/react-router'
import { type Favourite, favouriteApi } from '#contracts/favourites.ts'
import { tidyAddress } from '#domain/accounts/favourite-addresses.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'

/** It waits while the user has something to do first, such as changing their password. */
export function useFavourites(): UseQueryResult<Favourite[]> {
  return useApi(favouriteApi.userFavourites, useCurrentUser().actionRequired ? undefined : {})
}

/** The address that a favourite of the present page would have, filters and all. */
export function usePresentAddress(): string | undefined {
  return useLocation({ select: ({ pathname, searchStr }) => tidyAddress(pathname + searchStr) })
}
