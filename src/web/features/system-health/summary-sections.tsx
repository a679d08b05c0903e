import { SimpleGrid, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Envelope } from 'react-bootstrap-icons'
import type { Figures } from '#contracts/system-health.ts'
import { lengthOfWait } from '#domain/time/length-of-wait.ts'
import { useCan } from '#kit/api/session.ts'
import { Fact, Facts, Mono } from '#kit/page/facts.tsx'
import { formatSize } from '#kit/page/file-facts.tsx'
import { formatInstant, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'

const TO_OUTBOX = linkOptions({ to: '/configuration/outbox' })

const outOf = (some: number, others: number): string =>
  `${formatNumber(some)} of ${formatNumber(some + others)}`

export function SummarySections({ fleet, consumers, database, backups, outbox }: Figures): ReactNode {
  const { lastGood, lastFailure } = backups
  const isStaff = useCan()('KMSUSER_USER')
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
        {!lastGood && (
          <Text size="sm" c="dimmed" mt="sm">
            Take one on the server with <Mono>lintel backup</Mono>, or schedule them with{' '}
            <Mono>LINTEL_BACKUP_TIMES</Mono>.
          </Text>
        )}
      </Section>
      <Section
        title="Outbox"
        actions={[
          {
            label: 'Open the outbox',
            icon: Envelope,
            prominence: 'button',
            allowed: isStaff,
            link: TO_OUTBOX,
          },
        ]}
      >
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
