import { Button, Image, SimpleGrid, Text, UnstyledButton } from '@mantine/core'
import { modals } from '@mantine/modals'
import type { ReactNode } from 'react'
import { CameraFill } from 'react-bootstrap-icons'
import { type Still, stillApi } from '#contracts/cameras.ts'
import type { DoorEvent } from '#contracts/events.ts'
import { urlOf } from '#kit/api/call.ts'
import { formatTime } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import classes from '../pictures.module.css'
import { useStills } from '../use-stills.ts'

interface StillsProps {
  event: DoorEvent
  stills: Still[]
}

const sourceOf = ({ eventStillId }: Still): string => urlOf(stillApi.picture, { eventStillId })

function Pictures({ event, stills }: StillsProps): ReactNode {
  return (
    <SimpleGrid cols={{ base: 1, sm: Math.min(stills.length, 2) }}>
      {stills.map((still) => (
        <figure key={still.eventStillId} style={{ margin: 0, maxWidth: 720 }}>
          <Image src={sourceOf(still)} alt={`Still from ${still.cameraName}`} radius="sm" />
          <Text component="figcaption" size="xs" c="dimmed" mt={4}>
            {still.cameraName}, at {formatTime(still.takenAt, event.timeZone)}
          </Text>
        </figure>
      ))}
    </SimpleGrid>
  )
}

function enlarge({ event, stills }: StillsProps): void {
  modals.open({
    title: `${event.doorName}, at ${formatTime(event.dateTime, event.timeZone)}`,
    size: 'xl',
    centered: true,
    children: <Pictures event={event} stills={stills} />,
  })
}

/** For a row of a list. Like the others here, it is nothing until the event has a still. */
export function StillButton({ event }: { event: DoorEvent }): ReactNode {
  const stills = useStills(event)
  if (stills.length === 0) return null
  return (
    <Button
      variant="default"
      size="compact-xs"
      h={24}
      leftSection={<CameraFill aria-hidden />}
      onClick={() => enlarge({ event, stills })}
    >
      Picture
    </Button>
  )
}

export function StillThumbnail({ event }: { event: DoorEvent }): ReactNode {
  const stills = useStills(event)
  const [first] = stills
  if (!first) return null
  return (
    <UnstyledButton onClick={() => enlarge({ event, stills })}>
      <img
        className={classes.thumbnail}
        src={sourceOf(first)}
        alt={`Still from ${first.cameraName}`}
        width={80}
        height={45}
      />
    </UnstyledButton>
  )
}

export function StillsSection({ event }: { event: DoorEvent }): ReactNode {
  const stills = useStills(event)
  if (stills.length === 0) return null
  return (
    <Section title={stills.length > 1 ? 'Pictures' : 'Picture'}>
      <Pictures event={event} stills={stills} />
    </Section>
  )
}
