import { ArrowCounterclockwise, ExclamationTriangle, Trash, Truck } from 'react-bootstrap-icons'
import { type StockState, type StockTotals, stockHardwareApi } from '#contracts/stockroom.ts'
import type { Action } from '#kit/actions/action.ts'
import { countOf } from '#kit/page/format.ts'
import { askWhy } from './ask-why.tsx'
import { toHardwareTransfer } from './stock-links.ts'

/** For one row, whose state is known, or for a selection. */
export function hardwareActions(
  udns: string[],
  can: StockTotals['can'],
  { state, onDone }: { state?: StockState; onDone?: () => void },
): Action[] {
  if (state === 'fitted') return []
  const what = udns.length === 1 ? udns.join() : countOf(udns.length, 'item')
  const common = { items: udns, onDone }
  const mark = (faulty: boolean, label: string, body: string) => () =>
    askWhy({
      ...common,
      title: `${label}: ${what}`,
      body,
      confirmLabel: label,
      success: faulty ? 'Marked as faulty' : 'Returned to stock',
      field: 'note',
      endpoint: stockHardwareApi.mark,
      toInput: (note) => ({ udns, faulty, note }),
    })
  return [
    {
      label: 'Transfer',
      icon: Truck,
      prominence: 'button',
      allowed: can.transfer,
      link: toHardwareTransfer(udns),
    },
    {
      label: 'Mark as faulty',
      icon: ExclamationTriangle,
      allowed: can.transfer && state !== 'faulty',
      run: mark(
        true,
        'Mark as faulty',
        'Faulty hardware cannot be fitted. It can be transferred or written off.',
      ),
    },
    {
      label: 'Return to stock',
      icon: ArrowCounterclockwise,
      allowed: can.transfer && state !== 'in-stock',
      run: mark(false, 'Return to stock', 'What was marked as faulty can be fitted again.'),
    },
    {
      label: 'Write off',
      icon: Trash,
      danger: true,
      allowed: can.writeOff,
      run: () =>
        askWhy({
          ...common,
          title: `Write off ${what}`,
          body: 'What is written off leaves the stockroom, and stays in the custody history. If it turns up, receive it again.',
          confirmLabel: 'Write off',
          success: 'Written off',
          field: 'reason',
          endpoint: stockHardwareApi.writeOff,
          toInput: (reason) => ({ udns, reason }),
        }),
    },
  ]
}
