import { linkOptions } from '@tanstack/react-router'
import { ClipboardCheck, PatchCheck, Tools, Upload } from 'react-bootstrap-icons'
import type { CommDevice } from '#contracts/comm-devices.ts'
import type { Action } from '#kit/actions/action.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { toCommissioning } from './comm-device-link.tsx'

export function useCommDeviceActions(): (device: CommDevice) => Action[] {
  const can = useCan()
  return ({ commDeviceId, signOffState, can: rights }) => {
    const params = { commDeviceId }
    const isToDo = rights.edit && signOffState !== 'signed-off'
    return [
      {
        label: isToDo ? 'Commission' : 'Commissioning',
        icon: PatchCheck,
        prominence: isToDo ? 'primary' : 'button',
        allowed: can('DOOR_READ'),
        link: toCommissioning(commDeviceId),
      },
      editAction(rights.edit, linkOptions({ to: '/management/comm-device/$commDeviceId/edit', params })),
      {
        label: 'Submit an inspection',
        icon: ClipboardCheck,
        allowed: rights.edit,
        link: linkOptions({ to: '/management/comm-device/$commDeviceId/submit-inspection', params }),
      },
      {
        label: 'Production set-up',
        icon: Tools,
        allowed: rights.edit,
        link: linkOptions({ to: '/management/comm-device/$commDeviceId/production-setup', params }),
      },
      {
        label: 'APEX import',
        icon: Upload,
        allowed: can('PERSON_READ', 'PERSON_ADD'),
        link: linkOptions({ to: '/management/comm-device/$commDeviceId/apex-import', params }),
      },
      deleteAction(
        rights.delete,
        linkOptions({ to: '/management/comm-device/$commDeviceId/delete', params }),
      ),
    ]
  }
}
