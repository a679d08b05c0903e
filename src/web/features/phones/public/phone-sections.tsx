import { Box, Group, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { creditApi } from '#contracts/credits.ts'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import type { Person } from '#contracts/people.ts'
import { type PhoneFacts, phoneChanged } from '#contracts/phones.ts'
import { FobLink } from '#features/fobs/public/fob-link.tsx'
import { FobStatusBadges } from '#features/fobs/public/fob-status.tsx'
import { ActionBar } from '#kit/actions/action-bar.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi } from '#kit/api/queries.ts'
import { useCan, useCurrentUser } from '#kit/api/session.ts'
import { countOf } from '#kit/page/format.ts'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { useIssueAction, usePhoneActions } from './phone-actions.tsx'
import { PhoneStanding, PhoneStateBadge } from './phone-state.tsx'

/** On the credential's own page, where a fob has its delivery to controllers. */
export function PhoneSection({ phone }: { phone: PhoneFacts }): ReactNode {
  useLiveRefresh(phoneChanged, () => refresh(fobApi.get))
  return (
    <Section title="Phone">
      <Stack gap="xs" align="flex-start">
        <PhoneStateBadge phone={phone} />
        <Text size="sm" role="status">
          <PhoneStanding phone={phone} />
        </Text>
        {phone.state !== 'revoked' && (
          <Text size="xs" c="dimmed">
            No controller holds it. Lintel decides each unlock, so a change counts at once, and a door that is
            offline needs a fob.
          </Text>
        )}
      </Stack>
    </Section>
  )
}

export function PersonsPhonesSection({ person }: { person: Person }): ReactNode {
  return useCan()('FOB_READ') && <PersonsPhones person={person} />
}

function PersonsPhones({ person: { personId, firstName } }: { person: Person }): ReactNode {
  const issue = useIssueAction()(personId)
  const clientId = useCurrentUser().workingClientId
  const credits = useApi(creditApi.get, issue.allowed ? { clientId } : undefined).data
  const query = useApi(fobApi.list, { personId, kind: 'phone', sort: '-createdAt' })
  useLiveRefresh(phoneChanged, () => refresh(fobApi.list))
  return (
    <Section
      title="Phone credentials"
      description={credits && `Each costs 1 credit. The balance is ${countOf(credits.balance, 'credit')}.`}
      actions={[{ ...issue, prominence: 'button' }]}
    >
      <QueryState query={query}>
        {({ datums }) => (
          <Stack>
            {datums.map((fob) => (
              <PhoneLine key={fob.fobId} fob={fob} />
            ))}
            {datums.length === 0 && (
              <Text size="sm" c="dimmed">
                {firstName} cannot open doors from a phone.
              </Text>
            )}
          </Stack>
        )}
      </QueryState>
    </Section>
  )
}

function PhoneLine({ fob }: { fob: Fob }): ReactNode {
  const actions = usePhoneActions()(fob).map((action) => ({ ...action, prominence: 'button' as const }))
  return (
    <Group justify="space-between" gap="xs" role="group" aria-label={fob.name}>
      <Box flex="1 1 16rem">
        <Group gap="xs" fz="sm">
          <FobLink fobId={fob.fobId} name={fob.name} />
          <FobStatusBadges fob={fob} />
        </Group>
        <Text size="sm" c="dimmed" mt={2}>
          {fob.phone && <PhoneStanding phone={fob.phone} />}
        </Text>
      </Box>
      <ActionBar actions={actions} small />
    </Group>
  )
}
