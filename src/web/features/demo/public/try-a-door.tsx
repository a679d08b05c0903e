import { type ReactNode, useState } from 'react'
import { doorApi } from '#contracts/hardware.ts'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { PresentFob } from '#features/doors/public/present-fob.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Section } from '#kit/page/section.tsx'

/** The demo's way in: any fob at any of its virtual doors. */
export function TryADoor(): ReactNode {
  const [chosenId, setChosenId] = useState<string | null>(null)
  const first = useApi(doorApi.list, { per_page: 1 }).data?.datums[0]
  const doorId = chosenId ?? first?.doorId
  const door = useApi(doorApi.get, doorId ? { doorId } : undefined, { keepPrevious: true }).data
  if (!door?.can.simulate) return null

  return (
    <Section
      title="Present a fob"
      description="Every door in the demo is virtual. Try one, and watch the events."
    >
      <PresentFob door={door}>
        <DoorPicker flex="2 1 13rem" clearable={false} value={doorId} onChange={setChosenId} />
      </PresentFob>
    </Section>
  )
}
