import { Checkbox, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Household } from '#contracts/households.ts'
import { countOf } from '#kit/page/format.ts'

interface Going {
  personIds: string[]
  /** Of the fobs that nobody holds. */
  fobIds: string[]
}

export function everyoneIn({ people, fobs }: Household): Going {
  return {
    personIds: people.map((it) => it.personId),
    fobIds: fobs.flatMap((it) => (it.personId ? [] : it.fobId)),
  }
}

export function fobsGoing({ fobs }: Household, { personIds, fobIds }: Going): Household['fobs'] {
  return fobs.filter(({ fobId, personId }) =>
    personId ? personIds.includes(personId) : fobIds.includes(fobId),
  )
}

export function labelOfFob({ name, status }: Household['fobs'][number]): string {
  return status === 'live' ? name : `${name} (${status})`
}

interface WhoGoesProps {
  household: Household
  going: Going
  onChange(this: void, going: Partial<Going>): void
}

export function WhoGoes({
  household: { people, fobs, visitorCount },
  going,
  onChange,
}: WhoGoesProps): ReactNode {
  const spares = fobs.filter((it) => !it.personId)
  return (
    <>
      {people.length + fobs.length === 0 && (
        <Text size="sm">Nobody is at home here, so there is nobody to move.</Text>
      )}
      {people.length > 0 && (
        <Checkbox.Group
          label="Who goes"
          value={going.personIds}
          onChange={(personIds) => onChange({ personIds })}
        >
          <Stack gap="xs" mt={6}>
            {people.map(({ personId, name }) => (
              <Checkbox
                key={personId}
                value={personId}
                label={name}
                description={
                  fobs
                    .filter((it) => it.personId === personId)
                    .map(labelOfFob)
                    .join(', ') || 'No fob'
                }
              />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {spares.length > 0 && (
        <Checkbox.Group
          label="Unassigned fobs that go"
          value={going.fobIds}
          onChange={(fobIds) => onChange({ fobIds })}
        >
          <Stack gap="xs" mt={6}>
            {spares.map((fob) => (
              <Checkbox key={fob.fobId} value={fob.fobId} label={labelOfFob(fob)} />
            ))}
          </Stack>
        </Checkbox.Group>
      )}
      {visitorCount > 0 && (
        <Text size="sm" c="dimmed">
          Access here stays as it is for {countOf(visitorCount, 'person or fob', 'people or fobs')} whose home
          is elsewhere.
        </Text>
      )}
    </>
  )
}
