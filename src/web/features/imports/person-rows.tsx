import { Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { FieldDefinition } from '#contracts/custom-fields.ts'
import type { PersonImportRow, PersonImportValues } from '#contracts/person-imports.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatLocalDate, isLocalDate } from '#domain/time/validity.ts'
import { showValue } from '#features/custom-fields/public/definitions.ts'
import { Mono } from '#kit/page/facts.tsx'
import { capitalise } from '#kit/page/format.ts'
import type { Column } from '#kit/table/rows.tsx'

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ')

function Lines({ main, details }: { main: ReactNode; details: (string | null | false)[] }): ReactNode {
  const detail = details.filter(Boolean).join(' · ')
  return (
    <>
      {main}
      {detail && (
        <Text size="xs" c="dimmed">
          {detail}
        </Text>
      )}
    </>
  )
}

/** With the month in words, as this is where someone would notice day and month the wrong way round. */
function showDate(date: string): string {
  if (!isLocalDate(date)) return date
  return formatLocalDate(date).replace(/\/(\d\d)\//, (_, month: string) => ` ${MONTHS[Number(month) - 1]} `)
}

function person({
  title,
  firstName,
  surname,
  email,
  mobile,
  phone,
  company,
  department,
}: PersonImportValues): ReactNode {
  const numbers = [mobile, phone].map((number) => number && formatPhoneNumber(number))
  const name = [title, firstName, surname].filter(Boolean).join(' ')
  return (name || email) && <Lines main={name} details={[email, ...numbers, company, department]} />
}

function fobs({ keycodes, reference, pin, status }: PersonImportValues): ReactNode {
  if (keycodes.length === 0) return null
  const main = [...new Set(keycodes)].map((keycode) => (
    <div key={keycode}>
      <Mono>{keycode}</Mono>
    </div>
  ))
  return (
    <Lines
      main={main}
      details={[reference, pin && 'with PIN', status && status !== 'live' && capitalise(status)]}
    />
  )
}

function access({ area, groups }: PersonImportValues): ReactNode {
  if (area) return <Lines main={area} details={groups} />
  return groups.join(', ')
}

function dates({ validFrom, validTo }: PersonImportValues): ReactNode {
  if (!validFrom && !validTo) return null
  return (
    <>
      {validFrom && <div>From {showDate(validFrom)}</div>}
      {validTo && <div>To {showDate(validTo)}</div>}
    </>
  )
}

/** The columns that have something to show for these rows. */
export function personColumns(
  rows: readonly PersonImportRow[],
  customFields: readonly FieldDefinition[] = [],
): Column<PersonImportRow>[] {
  const column = (title: string, draw: (values: PersonImportValues) => ReactNode, tight?: true) => ({
    title,
    tight,
    cell: ({ values }: PersonImportRow) => draw(values),
    hidden: !rows.some(({ values }) => Boolean(draw(values))),
  })
  return [
    column('Person', person),
    column('Fob', fobs, true),
    column('Access', access),
    column('Valid', dates, true),
    column('Custom fields', ({ customValues }) =>
      customFields
        .filter(({ customFieldId }) => customFieldId in customValues)
        .map((field) => `${field.name}: ${showValue(field, customValues)}`)
        .join(' · '),
    ),
  ]
}
