import { Button, Group, Stack, TextInput } from '@mantine/core'
import { useTimeout } from '@mantine/hooks'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { fleetApi } from '#contracts/fleet.ts'
import type { LedColour, OsdpType } from '#domain/hardware/wiring.ts'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Section } from '#kit/page/section.tsx'
import { ReaderFace } from '../reader-face.tsx'
import { useHealth } from '../use-health.ts'
import { PresentedFields, readableFob, usePresented } from './presenting.tsx'
import { ReadOutcome } from './read-outcome.tsx'

const ANSWER_SHOWN_MS = 4000
/** Eight noughts and ones are a card's digits. */
const BITS = /^(\s*[01]){9,}\s*$/

interface ReaderLiveProps {
  reader: { readerId: string; doorId: string; ledColour: LedColour; osdpType: OsdpType | null }
}

async function held(fobId: string | null, typed: string): Promise<object> {
  if (!fobId) return BITS.test(typed) ? { bits: typed } : { card: typed }
  const { keycode, numberPlate } = await readableFob(fobId)
  return keycode ? { card: keycode } : { numberPlate }
}

/** A section in which a card is held to a virtual reader. It is left out for a real one. */
export function ReaderLive({
  reader: { readerId, doorId, ledColour, osdpType },
}: ReaderLiveProps): ReactNode {
  const health = useHealth(readerId).data
  const presented = usePresented()
  const { fobId, typed } = presented
  const [pin, setPin] = useState('')
  const [isAnswering, setIsAnswering] = useState(false)
  const fading = useTimeout(() => setIsAnswering(false), ANSWER_SHOWN_MS)
  const read = useMutation({
    mutationFn: async () =>
      call(fleetApi.simulateRead, { doorId, readerId, pin, ...(await held(fobId, typed)) }),
    onSuccess() {
      setIsAnswering(true)
      fading.clear()
      fading.start()
    },
  })
  if (!health?.can.simulate) return null

  const answer = isAnswering ? read.data?.readout : undefined
  return (
    <Section
      title="Present a card"
      description="This reader is virtual. Its format and byte order make the keycode."
    >
      <form
        onSubmit={(event) => {
          event.preventDefault()
          read.mutate()
        }}
      >
        <Stack gap="sm">
          <ReaderFace
            led={health.status === 'silent' ? 'off' : (answer?.led ?? ledColour)}
            beeps={answer?.beeps}
          />
          <Group gap="sm" align="flex-start">
            <PresentedFields
              presented={presented}
              flex="2 1 12rem"
              label="Or another card"
              placeholder="8 hex digits, or raw bits"
            />
            {osdpType !== 'reader' && (
              <TextInput
                flex="1 1 6rem"
                label="PIN"
                placeholder="Optional"
                inputMode="numeric"
                autoComplete="off"
                value={pin}
                onChange={(event) => setPin(event.currentTarget.value)}
              />
            )}
          </Group>
          <Group>
            <Button type="submit" loading={read.isPending} disabled={!fobId && !typed && !pin}>
              Present
            </Button>
          </Group>
          {read.error && <ErrorAlert error={read.error} />}
          {read.data && <ReadOutcome {...read.data} />}
        </Stack>
      </form>
    </Section>
  )
}
