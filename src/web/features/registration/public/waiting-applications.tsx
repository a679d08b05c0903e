import type { ReactNode } from 'react'
import { HourglassSplit } from 'react-bootstrap-icons'
import { registrationApi } from '#contracts/registrations.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { toAddress } from '#kit/page/addresses.ts'
import { countOf } from '#kit/page/format.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'

const status = 'pending-approval'

/** For the staff who approve them. Nothing, while there are none. */
export function WaitingApplications(): ReactNode {
  const mayApprove = useCan()('PUBLICREGISTRATION_READ', 'PUBLICREGISTRATION_EDIT')
  const count = useApi(registrationApi.list, mayApprove ? { status, per_page: 1 } : undefined).data
    ?.totalCount
  if (!count) return null

  return (
    <Warning
      role="note"
      icon={<HourglassSplit aria-hidden />}
      title={`${countOf(count, 'application is', 'applications are')} waiting for approval`}
    >
      <ButtonLink
        {...toAddress(`/configuration/public-registration?status=${status}`)}
        variant="default"
        size="xs"
      >
        See who has applied
      </ButtonLink>
    </Warning>
  )
}
