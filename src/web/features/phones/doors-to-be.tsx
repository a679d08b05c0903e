import { Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { previewOf } from '#contracts/access-preview.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { phoneApi } from '#contracts/phones.ts'
import { DoorChips } from '#features/access/public/door-chips.tsx'
import { useApi } from '#kit/api/queries.ts'
import { countOf } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Warning } from '#kit/page/warning.tsx'

/** The doors that a phone credential would open, if it were issued so. */
export function DoorsToBe(input: Omit<InputOf<typeof phoneApi.issue>, 'by'>): ReactNode {
  const query = useApi(previewOf(phoneApi.issue), { ...input, by: 'qr' }, { keepPrevious: true })
  return (
    <QueryState query={query}>
      {({ gains: { doors, doorCount } }) =>
        doorCount === 0 ? (
          <Warning title="It will open no door">
            You can issue it now, and activate it to an area or a group afterwards.
          </Warning>
        ) : (
          <Stack gap={6} role="status">
            <Text size="sm" fw={600}>
              It will open {countOf(doorCount, 'door')}
            </Text>
            <DoorChips doors={doors} doorCount={doorCount} />
          </Stack>
        )
      }
    </QueryState>
  )
}
