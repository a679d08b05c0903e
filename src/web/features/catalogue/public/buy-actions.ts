import { linkOptions } from '@tanstack/react-router'
import { CartPlus } from 'react-bootstrap-icons'
import { shopApi } from '#contracts/catalogue.ts'
import type { Action } from '#kit/actions/action.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'

/** It is not offered while no part of the kind is on sale. */
export function useBuyAction(kind: 'credits' | 'hosting', isWanted = true): Action {
  const mayBuy = useCan()('SHOPORDER_ADD') && isWanted
  const parts = useApi(shopApi.list, mayBuy ? { kind, per_page: 1 } : undefined).data
  return {
    label: `Buy ${kind}`,
    icon: CartPlus,
    prominence: 'primary',
    allowed: Boolean(parts?.totalCount),
    link: linkOptions({ to: '/shop', search: { kind } }),
  }
}

/** The shop buys for the client that is being browsed, so this is allowed for no other. */
export function useBuyCreditsAction(clientId: string): Action {
  return useBuyAction('credits', useCurrentUser().workingClientId === clientId)
}
