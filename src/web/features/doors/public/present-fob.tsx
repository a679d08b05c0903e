import { Button, Group, SegmentedControl, Stack, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { fleetApi } from '#contracts/fleet.ts'
import type { Door } from '#contracts/hardware.ts'
import type { Direction } from '#domain/access/rules.ts'
import { isNumberPlate, tidyNumberPlate } from '#domain/identifiers/number-plate.ts'
import { PresentedFields, readableFob, usePresented } from '#features/devices/public/presenting.tsx'
import { ReadOutcome } from '#features/devices/public/read-outcome.tsx'
import { call } from '#kit/api/call.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'

/** What the reader would see of a fob that was picked, or of one that was typed. */
async function codeOf(
  fobId: string | null,
  typed: string,
): Promise<{ keycode?: string | null; numberPlate?: string | null }> {
  if (!fobId) return isNumberPlate(tidyNumberPlate(typed)) ? { numberPlate: typed } : { keycode: typed }
  const { keycode, numberPlate } = await readableFob(fobId)
  return keycode ? { keycode } : { numberPlate }
}

/** Stands in for holding a fob to a virtual door's reader. The door's agent decides. */
export function PresentFob({
  door: { doorId, readsOut, requiresPin },
  children,
}: {
  door: Door
  children?: ReactNode
}): ReactNode {
  const presented = usePresented()
  const { fobId, typed } = presented
  const [pin, setPin] = useState('')
  const [direction, setDirection] = useState<Direction>('in')
  const read = useMutation({
    mutationFn: async () =>
      call(fleetApi.simulateRead, {
        doorId,
        pin,
        direction: readsOut ? direction : 'in',
        ...(await codeOf(fobId, typed)),
      }),
  })

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault()
        read.mutate()
      }}
    >
      <Stack gap="sm">
        <Group gap="sm" align="flex-start">
          {children}
          <PresentedFields presented={presented} flex="1 1 10rem" label="Or a keycode or plate" />
          <TextInput
            flex="1 1 7rem"
            label="PIN"
            placeholder={requiresPin ? 'This door asks' : 'Optional'}
            inputMode="numeric"
            autoComplete="off"
            value={pin}
            onChange={(event) => setPin(event.currentTarget.value)}
          />
        </Group>
        <Group gap="xs">
          <Button type="submit" loading={read.isPending} disabled={!fobId && !typed && !pin}>
            Present
          </Button>
          {readsOut && (
            <SegmentedControl<Direction>
              aria-label="Direction"
              data={[
                { value: 'in', label: 'Going in' },
                { value: 'out', label: 'Going out' },
              ]}
              value={direction}
              onChange={setDirection}
            />
          )}
        </Group>
        {read.error && <ErrorAlert error={read.error} />}
        {read.data && <ReadOutcome {...read.data} />}
      </Stack>
    </form>
  )
}
