import { linkOptions } from '@tanstack/react-router'
import { Pencil, XCircle } from 'react-bootstrap-icons'
import { type Activation, activationApi } from '#contracts/activations.ts'
import { AccessForecast } from '#features/access/public/access-forecast.tsx'
import type { Noun } from '#features/fobs/public/noun.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'

function endAction({ activationId, fobId, personId, memberName, targetName, can }: Activation): Action {
  const endpoint = fobId ? activationApi.endForFob : activationApi.endForPerson
  const input = fobId ? { fobId, activationId } : { personId: personId ?? '', activationId }
  return {
    label: 'End activation',
    icon: XCircle,
    danger: true,
    allowed: can.end,
    run: () =>
      confirmThen({
        title: 'End this activation?',
        body: (
          <>
            {fobId ? memberName : `Every fob of ${memberName}`} will lose the doors that it has only through{' '}
            {targetName}.
            <AccessForecast endpoint={endpoint} input={input} />
          </>
        ),
        confirmLabel: 'End activation',
        doneLabel: 'Ended',
        danger: true,
        run: () => call(endpoint, input),
      }),
  }
}

function editActivationAction({ activationId, fobId, personId, can }: Activation, noun: Noun): Action {
  const link = fobId
    ? linkOptions({
        to: '/administration/$noun/$fobId/edit-activation/$activationId',
        params: { noun, fobId, activationId },
      })
    : linkOptions({
        to: '/administration/person/$personId/edit-activation/$activationId',
        params: { personId: personId ?? '', activationId },
      })
  return { label: 'Edit activation', icon: Pencil, allowed: can.edit, link }
}

export function activationActions(activation: Activation, noun: Noun): Action[] {
  return [editActivationAction(activation, noun), endAction(activation)]
}
