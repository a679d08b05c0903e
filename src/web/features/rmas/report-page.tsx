import { Box, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { BarChart } from 'react-bootstrap-icons'
import { FAILURE_RATE_METHOD, type FailureRate, rmaApi } from '#contracts/rmas.ts'
import { DEVICE_TYPE_LABELS } from '#domain/hardware/device-types.ts'
import { RMA_FAULT_LABELS } from '#domain/hardware/rma-flow.ts'
import { BatchLink } from '#features/udns/public/udn-link.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { ChoiceFilter } from '#kit/table/filters.tsx'
import { RMA_CRUMBS } from './rma-table.tsx'

const MOST_BARS = 8
const percent = new Intl.NumberFormat('en-GB', { style: 'percent', maximumSignificantDigits: 3 })

export function RmaReportPage(): ReactNode {
  return (
    <Page title="Failure rates" description={FAILURE_RATE_METHOD} crumbs={RMA_CRUMBS}>
      <Rates by="type" />
      <Rates by="batch" />
    </Page>
  )
}

function Rates({ by }: { by: 'type' | 'batch' }): ReactNode {
  const worst = useLoaded(rmaApi.failureRates, { by, per_page: MOST_BARS }).datums.filter(
    (it) => it.failed > 0,
  )
  return (
    <Section title={`By ${by}`} flush>
      {worst.length > 0 && <Chart by={by} rates={worst} />}
      <DataTable
        label={`Failure rates by ${by}`}
        name={by}
        endpoint={rmaApi.failureRates}
        fixed={{ by }}
        exportable
        defaultSort="-rate"
        searchLabel={`Search by ${by}`}
        filters={
          by === 'batch' && <ChoiceFilter name="deviceType" label="Type" options={DEVICE_TYPE_LABELS} />
        }
        rowKey={(it) => it.udnBatchId ?? it.deviceType}
        columns={[
          { title: 'Batch', hidden: by === 'type', cell: (it) => <BatchLink batch={it} /> },
          { title: 'Type', cell: (it) => DEVICE_TYPE_LABELS[it.deviceType] },
          { title: 'Dispatched', sort: 'dispatched', cell: (it) => formatNumber(it.dispatched) },
          { title: 'With an RMA', cell: (it) => formatNumber(it.returned) },
          { title: 'Failed', cell: (it) => formatNumber(it.failed) },
          { title: 'Failure rate', sort: 'rate', cell: (it) => percent.format(it.rate) },
          {
            title: 'Commonest fault',
            cell: (it) => it.commonestFault && RMA_FAULT_LABELS[it.commonestFault],
          },
        ]}
        empty={<EmptyState icon={BarChart} title="No unit has been dispatched yet" />}
      />
    </Section>
  )
}

function Chart({ by, rates }: { by: 'type' | 'batch'; rates: readonly FailureRate[] }): ReactNode {
  const highest = Math.max(...rates.map((it) => it.rate))
  const batchOf = ({ batchNumber }: FailureRate): string =>
    batchNumber ? `, batch ${batchNumber}` : ', not generated here'
  return (
    <Stack
      component="ol"
      aria-label={`The highest failure rates by ${by}`}
      gap="sm"
      p="md"
      m={0}
      maw={720}
      style={{ listStyle: 'none' }}
    >
      {rates.map((it) => (
        <li key={it.udnBatchId ?? it.deviceType}>
          <Group justify="space-between" gap="xs">
            <Text size="sm">
              {DEVICE_TYPE_LABELS[it.deviceType]}
              {by === 'batch' && batchOf(it)}
            </Text>
            <Text size="sm">
              <b>{percent.format(it.rate)}</b> ({formatNumber(it.failed)} of {formatNumber(it.dispatched)})
            </Text>
          </Group>
          <Box h={12} mt={2} w={`${(100 * it.rate) / highest}%`} bg="brand.6" bdrs={2} />
        </li>
      ))}
    </Stack>
  )
}
