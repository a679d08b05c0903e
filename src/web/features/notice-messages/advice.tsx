import type { ReactNode } from 'react'
import { Warning } from '#kit/page/warning.tsx'

/** It does not stop the form from being saved. */
export function Advice({ children }: { children: ReactNode }): ReactNode {
  return (
    <Warning role="status" p="xs">
      {children}
    </Warning>
  )
}
