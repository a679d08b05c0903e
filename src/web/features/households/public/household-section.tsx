import { Group, Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { BoxArrowRight, Truck } from 'react-bootstrap-icons'
import { type Household, householdApi } from '#contracts/households.ts'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import type { Action } from '#kit/actions/action.ts'
import { useApi } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { Muted } from '#kit/page/facts.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'

/** Who is at home in an area. It is left out where nobody is, or where the user may not see them. */
export function HouseholdSection({ areaId }: { areaId: string }): ReactNode {
  const maySee = useCan()(...householdApi.get.access)
  const query = useApi(householdApi.get, maySee ? { areaId } : undefined)
  const { data } = query
  if (!maySee || (data && data.people.length + data.fobs.length === 0)) return null

  const allowed = data?.can.move === true
  const actions: Action[] = [
    {
      label: 'Move to another flat',
      icon: Truck,
      prominence: 'button',
      allowed,
      link: linkOptions({ to: '/administration/area/$areaId/move-household', params: { areaId } }),
    },
    {
      label: 'Move out',
      icon: BoxArrowRight,
      prominence: 'button',
      allowed,
      link: linkOptions({ to: '/administration/area/$areaId/move-out', params: { areaId } }),
    },
  ]
  return (
    <Section title="Household" actions={actions}>
      <QueryState query={query}>
        {({ people, fobs }) => (
          <Stack gap={6}>
            {people.map((person) => (
              <Holding key={person.personId} fobs={fobs.filter((it) => it.personId === person.personId)}>
                <PersonLink {...person} />
              </Holding>
            ))}
            {fobs.some((it) => !it.personId) && (
              <Holding fobs={fobs.filter((it) => !it.personId)}>Unassigned fobs</Holding>
            )}
          </Stack>
        )}
      </QueryState>
    </Section>
  )
}

function Holding({ fobs, children }: { fobs: Household['fobs']; children: ReactNode }): ReactNode {
  return (
    <Group gap="md" style={{ rowGap: 0 }}>
      <Text size="sm" w={180}>
        {children}
      </Text>
      {fobs.map(({ fobId, name, status }) => (
        <Text key={fobId} size="sm" lh="24px">
          <FobLink fobId={fobId} name={name} /> {status !== 'live' && <Muted>({status})</Muted>}
        </Text>
      ))}
      {fobs.length === 0 && <Muted>No fob</Muted>}
    </Group>
  )
}
