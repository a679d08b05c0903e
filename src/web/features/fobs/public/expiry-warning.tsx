import { Spoiler, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { CalendarX } from 'react-bootstrap-icons'
import { expiryApi, WARNING_DAYS } from '#contracts/expiry.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { ButtonLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'

const MOST_NAMED = 200

/** Names the fobs that are about to expire, by their last day. Nothing, while there are none. */
export function ExpiryWarning(): ReactNode {
  const { data } = useApi(expiryApi.list, useCan()('FOB_READ') ? { per_page: MOST_NAMED } : undefined)
  if (!data || data.totalCount === 0) return null

  const { datums, totalCount } = data
  const byDay = new Map<string, string[]>()
  for (const { validTo, name, personName } of datums) {
    const day = formatLocalDate(validTo.slice(0, 10))
    byDay.set(day, [...(byDay.get(day) ?? []), personName ? `${name} (${personName})` : name])
  }
  return (
    <Warning
      role="note"
      icon={<CalendarX aria-hidden />}
      title={`${countOf(totalCount, 'fob expires', 'fobs expire')} in the next ${WARNING_DAYS} days`}
    >
      <Stack gap="xs" align="flex-start">
        <Spoiler maxHeight={105} showLabel="Show all" hideLabel="Show fewer" fz="sm">
          {[...byDay].map(([day, names]) => (
            <Text key={day} size="sm">
              <b>{day}:</b> {names.join(', ')}
            </Text>
          ))}
          {totalCount > datums.length && (
            <Text size="sm">And {formatNumber(totalCount - datums.length)} more.</Text>
          )}
        </Spoiler>
        <ButtonLink to="/administration/$noun/expiring" params={{ noun: 'fob' }} variant="default" size="xs">
          See the forecast
        </ButtonLink>
      </Stack>
    </Warning>
  )
}
