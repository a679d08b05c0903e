import type { ReactNode } from 'react'
import { EyeSlash } from 'react-bootstrap-icons'
import type { WithheldClient } from '#contracts/maintenance.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'

const MOST_NAMED = 5
const WHY_WITHHELD: Record<WithheldClient['reason'], string> = {
  'locked-out': 'its account is locked',
  'two-factor': 'it requires two-factor sign-in, which you have not set up',
}

/** Without this, a customer that is missing from the page would look like one with nothing wrong. */
export function Withheld({ clients }: { clients: WithheldClient[] }): ReactNode {
  return (
    <Warning role="note" icon={<EyeSlash aria-hidden />} title="Some hardware is not shown">
      {clients.slice(0, MOST_NAMED).map(({ clientId, clientName, reason }) => (
        <div key={clientId}>
          {clientName}: {WHY_WITHHELD[reason]}.
        </div>
      ))}
      {clients.length > MOST_NAMED && `And ${countOf(clients.length - MOST_NAMED, 'more client')}.`}
    </Warning>
  )
}
