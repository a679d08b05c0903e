import { useRouter } from '@tanstack/react-router'
import { canBeHomePage } from '#domain/accounts/favourite-addresses.ts'

/** Whether an address is a page with the menu around it. Only the browser knows which pages there are. */
export function useCanLand(): (address: string) => boolean {
  const router = useRouter()
  return (address) =>
    canBeHomePage(address) &&
    router
      .matchRoutes(new URL(address, location.origin).pathname, {})
      .some(({ routeId }) => routeId === '/_app')
}
