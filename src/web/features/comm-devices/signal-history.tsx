import { HOUR_MS } from '#domain/time/durations.ts'
import '@mantine/charts/styles.layer.css'
import { LineChart } from '@mantine/charts'
import { Group, SegmentedControl, Stack, Text } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import type { OutputOf } from '#contracts/core/endpoint.ts'
import { deviceApi } from '#contracts/devices.ts'
import { SIGNAL_HISTORY_DAYS, WEAK_SIGNAL_DBM } from '#domain/hardware/health.ts'
import { useApi } from '#kit/api/queries.ts'
import { formatInstant } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'

type History = OutputOf<typeof deviceApi.signalHistory>

const PERIODS = [
  { value: '1', label: '24 hours' },
  { value: '7', label: '7 days' },
  { value: String(SIGNAL_HISTORY_DAYS), label: `${SIGNAL_HISTORY_DAYS} days` },
]
/** With fewer readings than this, one may have no neighbour to draw a line to. */
const FEW_READINGS = 30

/** Every hour of the period, so that an outage shows as a gap. */
function everyHour({ from, to, datums }: History, timeZone: string) {
  const heard = new Map(datums.map((it) => [Date.parse(it.hour), it]))
  const firstMs = Math.ceil(Date.parse(from) / HOUR_MS) * HOUR_MS
  return Array.from({ length: Math.floor((Date.parse(to) - firstMs) / HOUR_MS) + 1 }, (_, index) => {
    const ms = firstMs + index * HOUR_MS
    return { ...heard.get(ms), time: formatInstant(new Date(ms).toISOString(), timeZone) }
  })
}

function summarise({ datums }: History): string {
  if (datums.length === 0) return 'It has reported no signal in this time. One on a wired network never does.'
  const mean = Math.round(datums.reduce((sum, it) => sum + it.meanDbm, 0) / datums.length)
  return `It averaged ${mean} dBm, and its lowest was ${Math.min(...datums.map((it) => it.lowestDbm))} dBm.`
}

export function SignalHistory({
  commDeviceId,
  timeZone,
}: {
  commDeviceId: string
  timeZone: string
}): ReactNode {
  const [days, setDays] = useState('7')
  const query = useApi(deviceApi.signalHistory, { commDeviceId, days: Number(days) }, { keepPrevious: true })
  return (
    <QueryState query={query}>
      {(history) => (
        <Stack gap="sm">
          <Group justify="space-between" gap="xs">
            <Text size="sm">{summarise(history)}</Text>
            <SegmentedControl aria-label="Period" size="xs" data={PERIODS} value={days} onChange={setDays} />
          </Group>
          {history.datums.length > 0 && (
            <LineChart
              h={220}
              data={everyHour(history, timeZone)}
              dataKey="time"
              series={[
                { name: 'meanDbm', label: 'Average', color: 'brand.6' },
                { name: 'lowestDbm', label: 'Lowest', color: 'gray.6', strokeDasharray: '2 3' },
              ]}
              curveType="linear"
              connectNulls={false}
              strokeWidth={1.5}
              withDots={history.datums.length < FEW_READINGS}
              withLegend
              unit=" dBm"
              yAxisProps={{ domain: [-120, -40], width: 68 }}
              xAxisProps={{
                minTickGap: 48,
                tickFormatter: (time: string) => (days === '1' ? time.slice(-5) : time.slice(0, 5)),
              }}
              referenceLines={[{ y: WEAK_SIGNAL_DBM, label: 'Weak', color: 'red.6' }]}
            />
          )}
        </Stack>
      )}
    </QueryState>
  )
}
