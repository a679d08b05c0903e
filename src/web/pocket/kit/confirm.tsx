import type { ReactNode } from 'react'
import { Failure } from './notice.tsx'
import { Sheet } from './sheet.tsx'
import { useAction } from './use-action.ts'

interface ConfirmProps {
  title: string
  label: string
  isDangerous?: boolean
  act(this: void): Promise<void>
  onClose(this: void): void
  children: ReactNode
}

/** Asks before acting, and stays open to say why if that fails. */
export function Confirm({ title, label, isDangerous, act, onClose, children }: ConfirmProps): ReactNode {
  const { run, isBusy, failure } = useAction(act)
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{children}</p>
      <Failure of={failure} />
      <button
        type="button"
        className={isDangerous ? 'button danger' : 'button'}
        aria-busy={isBusy}
        onClick={() => run()}
      >
        {label}
      </button>
    </Sheet>
  )
}
