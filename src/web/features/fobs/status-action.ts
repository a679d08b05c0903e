import {
  ArrowCounterclockwise,
  ExclamationTriangle,
  type Icon,
  PauseCircle,
  QuestionCircle,
  ShieldExclamation,
} from 'react-bootstrap-icons'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { type FobStatus, isBlocked } from '#domain/access/rules.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'

const REMOVED = 'It will be removed from every controller, and any attempt to use it will raise an alarm.'

const STATUS_CHANGES: Record<FobStatus, { label: string; done: string; icon: Icon; effect: string }> = {
  live: {
    label: 'Make live',
    done: 'Live again',
    icon: ArrowCounterclockwise,
    effect: 'It will open the doors that its activations give it.',
  },
  lost: { label: 'Mark lost', done: 'Marked lost', icon: QuestionCircle, effect: REMOVED },
  stolen: { label: 'Mark stolen', done: 'Marked stolen', icon: ShieldExclamation, effect: REMOVED },
  suspicious: {
    label: 'Mark suspicious',
    done: 'Marked suspicious',
    icon: ExclamationTriangle,
    effect: 'It will open its doors, and each use will raise an alert.',
  },
  disabled: {
    label: 'Disable',
    done: 'Disabled',
    icon: PauseCircle,
    effect:
      'It will be removed from every controller. Its activations are kept, for when it is enabled again.',
  },
}

const ENABLE = { label: 'Enable', done: 'Enabled' }

const STOPPED =
  'It stops at once, and any attempt to use it will raise an alarm. You can then move it to a new phone.'

/** No controller holds a phone credential. */
const ON_A_PHONE: Partial<Record<FobStatus, string>> = {
  lost: STOPPED,
  stolen: STOPPED,
  disabled:
    'It stops at once. It stays on the phone and keeps its activations, for when it is enabled again.',
}

export function statusAction(
  { fobId, name, personName, version, status: current, phone, can }: Fob,
  status: FobStatus,
): Action {
  const isEnabling = current === 'disabled' && status === 'live'
  const { label, done, icon, effect } = {
    ...STATUS_CHANGES[status],
    ...(isEnabling && ENABLE),
    ...(phone && status in ON_A_PHONE && { effect: ON_A_PHONE[status] }),
  }
  const blocks = isBlocked(status)
  return {
    label,
    icon,
    allowed: status !== current && phone?.state !== 'revoked' && (blocks ? can.block : can.edit),
    ...(status === (isBlocked(current) ? 'live' : !phone && 'stolen') && { prominence: 'button' }),
    run: () =>
      confirmThen({
        title: `${label}: ${name}`,
        body: personName ? `${personName} holds it. ${effect}` : effect,
        confirmLabel: label,
        doneLabel: done,
        danger: blocks,
        // Blocking must never fail because of someone else's edit. Unblocking must, in case theirs was a block.
        run: () => call(fobApi.update, blocks ? { fobId, status } : { fobId, status, version }),
      }),
  }
}
