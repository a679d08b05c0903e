import type { ReactNode } from 'react'
import type { DoorEvent } from '#contracts/events.ts'
import { useCan } from '#kit/api/session.ts'
import { ButtonLink } from '#kit/page/links.tsx'

/** Offers to make a fob of a keycode or number plate that was not known. Nothing for any other event. */
export function EnrolLink({
  event: { fobId, reason, keycode, numberPlate },
}: {
  event: DoorEvent
}): ReactNode {
  const can = useCan()
  const presented = keycode ?? numberPlate
  if (fobId || reason !== 'unknown-credential' || !presented || !can('FOB_ADD')) return null
  return (
    <ButtonLink
      to="/administration/$noun/create"
      params={{ noun: 'fob' }}
      search={keycode ? { keycode } : { numberPlate: presented }}
      variant="default"
      size="compact-xs"
      h={24}
      td="none"
      aria-label={`Enrol ${presented}`}
    >
      Enrol
    </ButtonLink>
  )
}
