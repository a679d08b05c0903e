import { linkOptions } from '@tanstack/react-router'
import { Fire } from 'react-bootstrap-icons'
import { driverApi } from '#contracts/drivers.ts'
import type { Door } from '#contracts/hardware.ts'
import { checkAccessAction } from '#features/access/public/check-access-action.ts'
import { useAreaAccessAction } from '#features/area-access/public/area-access-action.ts'
import { lockdownAction } from '#features/lockdown/public/lockdown-action.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { addAction, deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { toDoor } from './public/door-link.tsx'
import { unlockAction } from './public/unlock-action.ts'

export function doorCrumbs(door?: Door): Crumb[] {
  const list = { label: 'Doors', link: linkOptions({ to: '/management/doors' }) }
  return door ? [list, { label: door.name, link: toDoor(door.doorId) }] : [list]
}

export function useAddDoor(search: { areaId?: string | undefined } = {}): Action {
  return addAction('Add a door', useCan()('DOOR_ADD'), linkOptions({ to: '/management/door/create', search }))
}

export function resetFireAction({ doorId, name }: Door): Action {
  return {
    label: 'Reset the fire release',
    icon: Fire,
    run: () =>
      confirmThen({
        title: `Lock ${name} again?`,
        body: 'A fire release ends by itself when its input is restored. Reset it here only if that input has been deleted or re-wired, and you know that the building is safe.',
        confirmLabel: 'Reset it',
        doneLabel: 'Reset',
        danger: true,
        run: () => call(driverApi.resetFireRelease, { doorId }),
      }),
  }
}

export function useDoorActions(): (door: Door) => Action[] {
  const can = useCan()
  const areaAccessAction = useAreaAccessAction()
  return (door) => {
    const params = { doorId: door.doorId }
    return [
      unlockAction(door),
      lockdownAction({ scope: 'door', ...params }, door.name, {
        allowed: can('DOOR_LOCKDOWN'),
        inForce: door.lockdown,
      }),
      { ...checkAccessAction(params), allowed: can('FOB_READ') },
      areaAccessAction(params),
      editAction(door.can.edit, linkOptions({ to: '/management/door/$doorId/edit', params })),
      deleteAction(door.can.delete, linkOptions({ to: '/management/door/$doorId/delete', params })),
    ]
  }
}
