import { linkOptions } from '@tanstack/react-router'
import { ArrowRepeat, HouseDoor, People, PersonPlus, Tag, XCircle } from 'react-bootstrap-icons'
import { activationApi } from '#contracts/activations.ts'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { AccessForecast } from '#features/access/public/access-forecast.tsx'
import { checkAccessAction } from '#features/access/public/check-access-action.ts'
import { usePhoneActions } from '#features/phones/public/phone-actions.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { deleteAction, editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useCan } from '#kit/api/session.ts'
import type { Crumb } from '#kit/page/breadcrumb.tsx'
import { capitalise } from '#kit/page/format.ts'
import { toFob } from './public/fob-link.tsx'
import { type Noun, useNoun } from './public/noun.ts'
import { statusAction } from './status-action.ts'

export function useFobCrumbs(fob?: Fob): Crumb[] {
  const noun = useNoun()
  const list = {
    label: `${capitalise(noun)}s`,
    link: linkOptions({ to: '/administration/$noun', params: { noun } }),
  }
  return fob ? [list, { label: fob.name, link: toFob(fob.fobId, noun) }] : [list]
}

function deactivateAction({ fobId, name, personName, issued, can }: Fob, noun: Noun): Action {
  const holders = personName ? ` Those of ${personName} stay in force, and still apply to it.` : ''
  return {
    label: 'Deactivate',
    icon: XCircle,
    allowed: can.edit && issued,
    run: () =>
      confirmThen({
        title: `Deactivate ${name}`,
        body: (
          <>
            All of this {noun}'s own activations will end.{holders}
            <AccessForecast endpoint={activationApi.deactivateFob} input={{ fobId }} />
          </>
        ),
        confirmLabel: 'Deactivate',
        doneLabel: 'Deactivated',
        danger: true,
        run: () => call(activationApi.deactivateFob, { fobId }),
      }),
  }
}

function referenceAction({ fobId, name, can }: Fob): Action {
  return {
    label: 'Generate a new reference',
    icon: Tag,
    allowed: can.edit,
    run: () =>
      confirmThen({
        title: `Generate a new reference for ${name}`,
        body: 'Only its label changes. It opens the same doors, and its history keeps the old reference.',
        confirmLabel: 'Generate',
        doneLabel: 'Reference generated',
        async run() {
          notifySuccess(`${name} is now ${(await call(fobApi.generateReference, { fobId })).name}`)
        },
      }),
  }
}

export function useFobActions(): (fob: Fob) => Action[] {
  const noun = useNoun()
  const can = useCan()
  const phoneActionsFor = usePhoneActions()
  return (fob) => {
    const params = { noun, fobId: fob.fobId }
    const { edit } = fob.can
    return [
      {
        label: 'Replace',
        icon: ArrowRepeat,
        prominence: 'primary',
        allowed: edit && fob.issued && fob.kind === 'fob',
        link: linkOptions({ to: '/administration/$noun/$fobId/replace', params }),
      },
      ...phoneActionsFor(fob),
      { ...checkAccessAction({ fobId: fob.fobId }), allowed: can('DOOR_READ') },
      editAction(edit, linkOptions({ to: '/administration/$noun/$fobId/edit', params })),
      {
        label: fob.personId ? 'Change holder' : 'Assign to a person',
        icon: PersonPlus,
        allowed: edit && can('PERSON_READ') && !fob.phone,
        link: linkOptions({ to: '/administration/$noun/$fobId/assign-to-person', params }),
      },
      ...activateActions(fob, noun, can('AREA_READ')),
      ...FOB_STATUSES.map((status) => statusAction(fob, status)),
      referenceAction(fob),
      deactivateAction(fob, noun),
      deleteAction(fob.can.delete, linkOptions({ to: '/administration/$noun/$fobId/delete', params })),
    ]
  }
}

export function activateActions({ fobId, can }: Fob, noun: Noun, seesAreas: boolean): Action[] {
  const params = { noun, fobId }
  return [
    {
      label: 'Activate to an area',
      icon: HouseDoor,
      allowed: can.edit && seesAreas,
      link: linkOptions({ to: '/administration/$noun/$fobId/activate-to-area', params }),
    },
    {
      label: 'Activate to a group',
      icon: People,
      allowed: can.edit,
      link: linkOptions({ to: '/administration/$noun/$fobId/activate-to-group', params }),
    },
  ]
}
