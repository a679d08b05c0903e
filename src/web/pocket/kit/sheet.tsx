import { type ReactNode, useEffect, useId, useRef } from 'react'

interface SheetProps {
  title: string
  onClose(this: void): void
  children: ReactNode
}

/** A question that rises from the foot of the screen. It is open for as long as it is rendered. */
export function Sheet({ title, onClose, children }: SheetProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const titleId = useId()
  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal()
  }, [])

  return (
    <dialog ref={dialog} className="sheet" aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" className="button quiet" onClick={() => dialog.current?.close()}>
        Cancel
      </button>
    </dialog>
  )
}
