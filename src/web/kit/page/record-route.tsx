import { Outlet, useChildMatches } from '@tanstack/react-router'
import { createContext, type ReactNode, Suspense, useState } from 'react'

import { LoadingState } from './loading-state.tsx'

/** True for a form that was opened from the page behind it. */
export const OverPage = createContext(false)

/**
 * A record's page, with its forms as child routes. A form that is opened from the page appears over
 * it, as a modal. Reached in any other way, it is a page of its own.
 */
export function RecordRoute({ children }: { children: ReactNode }): ReactNode {
  const hasForm = useChildMatches({ select: (matches) => matches.length > 0 })
  const [wasShown, setWasShown] = useState(!hasForm)
  if (!hasForm && !wasShown) setWasShown(true)

  return (
    <>
      {wasShown && children}
      <OverPage value={wasShown}>
        <Suspense fallback={<LoadingState />}>
          <Outlet />
        </Suspense>
      </OverPage>
    </>
  )
}
