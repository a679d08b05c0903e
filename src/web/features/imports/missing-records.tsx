import { Checkbox, List, SimpleGrid, Spoiler, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { PersonImportReport } from '#contracts/person-imports.ts'
import { Muted } from '#kit/page/facts.tsx'
import { countOf, formatNumber } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import type { ReviewProps } from './person-import.ts'

interface OfferProps {
  noun: string
  description: string
  missing: PersonImportReport['missing']['areas']
  isAccepted: boolean
  onChange(this: void, isAccepted: boolean): void
}

function Offer({
  noun,
  description,
  missing: { count, first },
  isAccepted,
  onChange,
}: OfferProps): ReactNode {
  if (count === 0) return null
  return (
    <Stack gap="xs">
      <Checkbox
        label={`Create ${countOf(count, noun)}`}
        description={isAccepted ? description : 'Rows that name them are errors.'}
        checked={isAccepted}
        onChange={({ target }) => onChange(target.checked)}
      />
      <Spoiler maxHeight={110} showLabel={`Show more ${noun}s`} hideLabel="Show fewer" ml={32} fz="sm">
        <List size="sm" listStyleType="none" p={0}>
          {first.map(({ name, type }) => (
            <List.Item key={name}>
              {name} {type && <Muted>({type.toLowerCase()})</Muted>}
            </List.Item>
          ))}
        </List>
        {count > first.length && <Text size="sm">and {formatNumber(count - first.length)} more</Text>}
      </Spoiler>
    </Stack>
  )
}

/** Offers to create the areas and groups that the file names and the client lacks. */
export function MissingRecords({ report: { missing }, options, setOptions }: ReviewProps): ReactNode {
  if (missing.areas.count + missing.groups.count === 0) return null
  return (
    <Section
      title="Not in Lintel yet"
      description="Look for misspellings: each name here becomes a new record."
    >
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Offer
          noun="area"
          description="A fob opens the doors of its area and of those above it."
          missing={missing.areas}
          isAccepted={options.createAreas !== false}
          onChange={(createAreas) => setOptions({ createAreas })}
        />
        <Offer
          noun="group"
          description="A new group opens nothing until you give it doors."
          missing={missing.groups}
          isAccepted={options.createGroups !== false}
          onChange={(createGroups) => setOptions({ createGroups })}
        />
      </SimpleGrid>
    </Section>
  )
}
