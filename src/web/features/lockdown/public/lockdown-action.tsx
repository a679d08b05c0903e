import { ShieldLock } from 'react-bootstrap-icons'
import { type LockdownPlace, lockdownApi, lockdownChanged } from '#contracts/lockdowns.ts'
import type { LockdownLevel } from '#domain/access/rules.ts'
import type { Action } from '#kit/actions/action.ts'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { LockdownDialog } from '../lockdown-dialog.tsx'

export function askToLockDown(place: LockdownPlace, name: string): void {
  openDialog(`Lock down ${name}?`, (close) => <LockdownDialog place={place} close={close} />)
}

interface Standing {
  allowed: boolean
  inForce: LockdownLevel | null
}

/** Where a lockdown is already in force, all that is left to offer is to shut residents out too. */
export function lockdownAction(place: LockdownPlace, name: string, { allowed, inForce }: Standing): Action {
  const usual = place.scope === 'client' ? 'Lock down every site' : 'Lock down'
  return {
    label: inForce ? 'Tighten the lockdown' : usual,
    icon: ShieldLock,
    prominence: 'button',
    danger: true,
    allowed: allowed && inForce !== 'everyone',
    run: () => askToLockDown(place, name),
  }
}

/** The strictest lockdown of exactly that site or, with null, of the whole client. */
export function useLockdownLevel(): (siteId: string | null) => LockdownLevel | null {
  const mayAsk = useCan()('DOOR_LOCKDOWN', 'DOOR_READ')
  const inForce = useApi(lockdownApi.list, mayAsk ? { ended: false } : undefined).data?.datums ?? []
  useLiveRefresh(lockdownChanged, () => refresh(lockdownApi.list))
  return (siteId) => {
    const own = inForce.filter((it) => it.siteId === siteId && it.doorId === null)
    if (own.length === 0) return null
    return own.every((it) => it.residentsMayGoHome) ? 'residents-may-go-home' : 'everyone'
  }
}

/** It is offered until the lists say otherwise, as an emergency does not wait for them. */
export function useLockDownEverySite(): Action {
  const { siteIds } = useCurrentUser()
  const mayLockDown = useCan()('DOOR_LOCKDOWN') && !siteIds
  const sites = useApi(lockdownApi.sites, mayLockDown ? { per_page: 1 } : undefined).data
  const levelAt = useLockdownLevel()
  const allowed = mayLockDown && sites?.totalCount !== 0
  return lockdownAction({ scope: 'client' }, 'every site', { allowed, inForce: levelAt(null) })
}
