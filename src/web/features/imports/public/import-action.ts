import { linkOptions } from '@tanstack/react-router'
import { Upload } from 'react-bootstrap-icons'
import { requiredPermissions } from '#contracts/core/request.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'

export function useImportPeople(): Action {
  const can = useCan()
  const { residents } = useCurrentUser()
  return {
    label: 'Import',
    icon: Upload,
    prominence: 'button',
    allowed: residents === 'editable' && can(...requiredPermissions(personImportApi.run.access)),
    link: linkOptions({ to: '/administration/person/import' }),
  }
}
