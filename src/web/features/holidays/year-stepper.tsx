import { ActionIcon, Group, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { ChevronLeft, ChevronRight } from 'react-bootstrap-icons'

export function YearStepper({
  year,
  onChange,
}: {
  year: number
  onChange(this: void, year: number): void
}): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <ActionIcon variant="default" size={32} aria-label="Previous year" onClick={() => onChange(year - 1)}>
        <ChevronLeft aria-hidden />
      </ActionIcon>
      <Text fw={600} aria-live="polite">
        {year}
      </Text>
      <ActionIcon variant="default" size={32} aria-label="Next year" onClick={() => onChange(year + 1)}>
        <ChevronRight aria-hidden />
      </ActionIcon>
    </Group>
  )
}
