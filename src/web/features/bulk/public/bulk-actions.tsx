import type { ComponentType } from 'react'
import {
  ArrowCounterclockwise,
  Calendar3,
  CalendarPlus,
  Clock,
  DashCircle,
  HourglassTop,
  HouseDoor,
  PauseCircle,
  People,
  QuestionCircle,
  ShieldExclamation,
  Trash,
  XCircle,
} from 'react-bootstrap-icons'
import { type BULK_STATUSES, bulkApi } from '#contracts/bulk.ts'
import type { Action } from '#kit/actions/action.ts'
import { useCan } from '#kit/api/session.ts'
import { countOf } from '#kit/page/format.ts'
import type { Selected } from '#kit/table/selection.ts'
import { ActivateFobs, ActivatePeople, EndFobActivations } from '../activation-dialogs.tsx'
import { type BulkDialogProps, openBulkDialog } from '../bulk-form.tsx'
import { ExtendFobs, SetExtraTime, SetFobDates, SetPeopleDates, SetTimeProfile } from '../setting-dialogs.tsx'
import { BulkReview } from './bulk-review.tsx'

type Dialog = ComponentType<BulkDialogProps>
type Look = Pick<Action, 'label' | 'icon' | 'allowed' | 'prominence' | 'danger'>

function actionsOn(
  { ids, clear }: Selected,
  nouns: readonly [string, string],
  choices: [Look, Dialog][],
): Action[] {
  return choices.map(([look, Body]) => ({
    ...look,
    run: () =>
      openBulkDialog(`${look.label}: ${countOf(ids.length, ...nouns)}`, (close) => (
        <Body ids={ids} job={{ nouns, close, onApplied: clear }} />
      )),
  }))
}

function settingStatus(look: Look, status: (typeof BULK_STATUSES)[number]): [Look, Dialog] {
  const asked = { endpoint: bulkApi.setFobStatus, confirmLabel: look.label, danger: status !== 'live' }
  return [look, ({ ids, job }) => <BulkReview job={{ ...job, ...asked }} input={{ fobIds: ids, status }} />]
}

function removing(
  look: Look,
  endpoint: typeof bulkApi.deactivateFobs | typeof bulkApi.deleteFobs,
): [Look, Dialog] {
  const asked = { endpoint, confirmLabel: look.label, danger: true }
  return [look, ({ ids, job }) => <BulkReview job={{ ...job, ...asked }} input={{ fobIds: ids }} />]
}

export function useFobBulkActions(noun: string): (selected: Selected) => Action[] {
  const can = useCan()
  const allowed = can('FOB_EDIT')
  return (selected) =>
    actionsOn(
      selected,
      [noun, `${noun}s`],
      [
        [
          {
            label: 'Activate to a group',
            icon: People,
            prominence: 'button',
            allowed: can('FOB_EDIT', 'GROUP_READ'),
          },
          (props) => <ActivateFobs {...props} kind="group" />,
        ],
        [
          { label: 'Activate to an area', icon: HouseDoor, allowed: can('FOB_EDIT', 'AREA_READ') },
          (props) => <ActivateFobs {...props} kind="area" />,
        ],
        [
          { label: 'End an activation', icon: DashCircle, allowed: can('FOB_EDIT', 'GROUP_READ') },
          EndFobActivations,
        ],
        [{ label: 'Extend', icon: CalendarPlus, prominence: 'button', allowed }, ExtendFobs],
        [{ label: 'Set dates', icon: Calendar3, allowed }, SetFobDates],
        [
          { label: 'Set time profile', icon: Clock, allowed: can('FOB_EDIT', 'TIMEPROFILE_READ') },
          SetTimeProfile,
        ],
        [{ label: 'Set extra time', icon: HourglassTop, allowed }, SetExtraTime],
        settingStatus({ label: 'Mark lost', icon: QuestionCircle, allowed }, 'lost'),
        settingStatus({ label: 'Mark stolen', icon: ShieldExclamation, allowed }, 'stolen'),
        settingStatus({ label: 'Disable', icon: PauseCircle, allowed }, 'disabled'),
        settingStatus({ label: 'Enable', icon: ArrowCounterclockwise, allowed }, 'live'),
        removing({ label: 'Deactivate', icon: XCircle, allowed }, bulkApi.deactivateFobs),
        removing(
          { label: 'Delete', icon: Trash, danger: true, allowed: can('FOB_DELETE') },
          bulkApi.deleteFobs,
        ),
      ],
    )
}

export function useExtendAction(noun: string): (selected: Selected) => Action[] {
  const allowed = useCan()('FOB_EDIT')
  return (selected) =>
    actionsOn(
      selected,
      [noun, `${noun}s`],
      [[{ label: 'Extend', icon: CalendarPlus, prominence: 'primary', allowed }, ExtendFobs]],
    )
}

export function usePersonBulkActions(): (selected: Selected) => Action[] {
  const can = useCan()
  return (selected) =>
    actionsOn(
      selected,
      ['person', 'people'],
      [
        [
          {
            label: 'Activate to a group',
            icon: People,
            prominence: 'button',
            allowed: can('PERSON_EDIT', 'GROUP_READ'),
          },
          ActivatePeople,
        ],
        [
          { label: 'Set dates', icon: Calendar3, prominence: 'button', allowed: can('PERSON_EDIT') },
          SetPeopleDates,
        ],
      ],
    )
}
