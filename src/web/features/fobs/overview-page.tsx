import { Group, Progress, SimpleGrid, Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { fobApi } from '#contracts/fobs.ts'
import { FOB_STATUS_LABELS } from '#domain/access/rules.ts'
import { VALIDITY_LABELS } from '#features/people/public/validity.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { capitalise, countOf, formatNumber } from '#kit/page/format.ts'
import { type Destination, TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { useFobCrumbs } from './fob-actions.tsx'
import { KIND_LABELS, USE_LABELS } from './fob-labels.ts'
import { FobTabs } from './fob-tabs.tsx'
import { useNoun } from './public/noun.ts'

interface Line {
  label: string
  count: number
  link: Destination
}

export function FobOverviewPage(): ReactNode {
  const noun = useNoun()
  const { total, issued, freeCloud, ...counts } = useLoaded(fobApi.overview, {})

  const linesOf = (filter: string, labels: Record<string, string>, byValue: Record<string, number>): Line[] =>
    Object.entries(labels).map(([value, label]) => ({
      label,
      count: byValue[value] ?? 0,
      link: linkOptions({ to: '/administration/$noun', params: { noun }, search: { [filter]: value } }),
    }))
  const stock = [
    ...linesOf('issued', { true: 'Issued', false: 'Free' }, { true: issued, false: total - issued }),
    {
      label: `Available cloud ${noun}s`,
      count: freeCloud,
      link: linkOptions({ to: '/administration/$noun/available-cloud-fobs', params: { noun } }),
    },
  ]

  return (
    <Page
      title={`${capitalise(noun)} overview`}
      crumbs={useFobCrumbs()}
      description={`${countOf(total, noun)} in all.`}
    >
      <FobTabs />
      <SimpleGrid cols={{ base: 1, sm: 2, lg: 3 }}>
        <Counts title="Issued and free" total={total} lines={stock} />
        <Counts title="Use" total={total} lines={linesOf('use', USE_LABELS, counts.use)} />
        <Counts
          title="Dates"
          total={total}
          lines={linesOf('validityState', VALIDITY_LABELS, counts.validityState)}
        />
        <Counts title="Status" total={total} lines={linesOf('status', FOB_STATUS_LABELS, counts.status)} />
        <Counts title="Kind" total={total} lines={linesOf('kind', KIND_LABELS, counts.kind)} />
      </SimpleGrid>
    </Page>
  )
}

function Counts({ title, total, lines }: { title: string; total: number; lines: Line[] }): ReactNode {
  return (
    <Section title={title}>
      <Stack gap="sm">
        {lines.map(({ label, count, link }) => (
          <div key={label}>
            <Group justify="space-between" wrap="nowrap" mb={4}>
              <TextLink {...link} size="sm">
                {label}
              </TextLink>
              <Text size="sm" fw={600}>
                {formatNumber(count)}
              </Text>
            </Group>
            <Progress value={total && (100 * count) / total} size="sm" aria-hidden />
          </div>
        ))}
      </Stack>
    </Section>
  )
}
