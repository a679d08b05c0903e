import { SimpleGrid } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Figures } from '#contracts/system-health.ts'
import { lengthOfWait } from '#domain/time/length-of-wait.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'

const outOf = (some: number, others: number): string =>
  `${formatNumber(some)} of ${formatNumber(some + others)}`

export function SummarySections({ fleet, consumers, database, backups, outbox }: Figures): ReactNode {
  const { lastGood, lastFailure } = backups
  const lag = Math.max(0, ...consumers.map((it) => it.lagSeconds))
  return (
    <SimpleGrid cols={{ base: 1, md: 2 }}>
      <Section title="Agents and events">
        <Facts>
          <Fact label="Agents connected">{outOf(fleet.agentsConnected, fleet.agentsAway)}</Fact>
          <Fact label="Controllers online">{outOf(fleet.controllersOnline, fleet.controllersOffline)}</Fact>
          <Fact label="Work on events">{lag < 60 ? 'Up to date' : `${lengthOfWait(lag)} behind`}</Fact>
        </Facts>
      </Section>
      <Section title="Database">
        <Facts>
          <Fact label="Kind">{database.kind === 'embedded' ? 'Embedded' : 'Server'}</Fact>
          <Fact label="PostgreSQL">{database.version}</Fact>
          <Fact label="Size">{formatSize(database.byteCount)}</Fact>
        </Facts>
      </Section>
      <Section title="Backups">
        <Facts>
          <Fact label="Last good backup" otherwise="None">
            {lastGood && formatInstant(lastGood.takenAt)}
          </Fact>
          <Fact label="Size">{lastGood?.byteCount ? formatSize(lastGood.byteCount) : null}</Fact>
          <Fact label="Kept at" wide>
            {lastGood?.location}
          </Fact>
          <Fact label="Latest failure" wide>
            {lastFailure && `${formatInstant(lastFailure.at)}: ${lastFailure.cause}`}
          </Fact>
        </Facts>
      </Section>
      <Section title="Outbox">
        <Facts>
          <Fact label="Waiting">{formatNumber(outbox.waiting)}</Fact>
          <Fact label="Held">{formatNumber(outbox.held)}</Fact>
          <Fact label="Failed">{formatNumber(outbox.failed)}</Fact>
          {outbox.withheld > 0 && <Fact label="Held after a restore">{formatNumber(outbox.withheld)}</Fact>}
        </Facts>
      </Section>
    </SimpleGrid>
  )
}
