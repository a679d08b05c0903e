import { Box, Group, Paper, SimpleGrid, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import type { Person } from '#contracts/people.ts'
import { showValue, useCustomFields } from '#features/custom-fields/public/definitions.ts'
import { ActionMenu } from '#kit/actions/action-menu.tsx'
import { Muted } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { usePersonActions } from './person-actions.ts'
import { Portrait } from './person-picture.tsx'
import { PersonLink } from './public/person-link.tsx'
import { ValidityBadge } from './public/validity.tsx'

const COLUMNS = { base: 1, '600px': 2, '960px': 3, '1400px': 4 }

export function PersonTiles({ people }: { people: readonly Person[] }): ReactNode {
  const actionsFor = usePersonActions()
  const fields = useCustomFields('person').filter(({ showInTile }) => showInTile)
  return (
    <SimpleGrid role="list" aria-label="People" type="container" cols={COLUMNS} spacing="sm" px="md" pb="md">
      {people.map((person) => (
        <Paper key={person.personId} role="listitem" withBorder p="sm">
          <Group wrap="nowrap" align="flex-start" gap="sm">
            <Portrait person={person} size={72} />
            <Box flex={1} miw={0} fz="sm" style={{ overflowWrap: 'anywhere' }}>
              <Text inherit fw={600}>
                <PersonLink personId={person.personId} name={person.name} />
              </Text>
              <Text size="xs" c="dimmed">
                {[person.homeName ?? person.company, countOf(person.fobCount, 'fob')]
                  .filter(Boolean)
                  .join(' · ')}
              </Text>
              {fields
                .filter(({ customFieldId }) => customFieldId in person.customValues)
                .map((field) => (
                  <Text key={field.customFieldId} size="xs">
                    <Muted>{field.name}:</Muted>{' '}
                    <Text span inherit display="inline-block">
                      {showValue(field, person.customValues)}
                    </Text>
                  </Text>
                ))}
              {person.validityState !== 'current' && <ValidityBadge state={person.validityState} />}
            </Box>
            <ActionMenu label={`Actions for ${person.name}`} actions={actionsFor(person)} />
          </Group>
        </Paper>
      ))}
    </SimpleGrid>
  )
}
