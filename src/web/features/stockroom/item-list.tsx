import { CloseButton, Group, Paper, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { Mono } from '#kit/page/facts.tsx'

interface ListedItem {
  identifier: string
  detail?: ReactNode
  problem?: ReactNode
}

interface ItemListProps {
  label: string
  items: readonly ListedItem[]
  onRemove?(this: void, identifier: string): void
}

/** What has been scanned or sent. Those with a problem come first, so that a long list hides none. */
export function ItemList({ label, items, onRemove }: ItemListProps): ReactNode {
  if (items.length === 0) return null
  const sorted = items.toSorted((a, b) => Number(Boolean(b.problem)) - Number(Boolean(a.problem)))
  return (
    <Paper
      withBorder
      component="section"
      aria-label={label}
      tabIndex={0}
      mah={280}
      py={4}
      style={{ overflow: 'auto' }}
    >
      <ul style={{ margin: 0, padding: 0 }}>
        {sorted.map(({ identifier, detail, problem }, index) => (
          <Group component="li" key={index} px="sm" py={3} gap="sm" wrap="nowrap" fz="sm">
            <Mono>{identifier}</Mono>
            <Text size="sm" flex={1} c={problem ? 'var(--mantine-color-error)' : 'dimmed'}>
              {problem ?? detail}
            </Text>
            {onRemove && (
              <CloseButton aria-label={`Remove ${identifier}`} onClick={() => onRemove(identifier)} />
            )}
          </Group>
        ))}
      </ul>
    </Paper>
  )
}
