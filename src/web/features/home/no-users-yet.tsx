import { Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonPlus } from 'react-bootstrap-icons'
import { userApi } from '#contracts/users.ts'
import { toClient } from '#features/clients/public/client-link.tsx'
import { useApi } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Section } from '#kit/page/section.tsx'

/** For the provider's staff in a client that has no user of its own, which is where set-up leaves them. */
export function NoUsersYet(): ReactNode {
  const { clientId, name } = useCurrentUser().browsingClient
  const users = useApi(userApi.list, { per_page: 1 }).data
  if (users?.totalCount !== 0) return null

  const link = linkOptions({ to: '/settings/user/create' })
  return (
    <Section
      title="Bring in your colleagues"
      actions={[{ label: 'Invite a colleague', icon: PersonPlus, prominence: 'button', link }]}
    >
      <Stack gap="xs">
        <Text size="sm">
          {name} has no users of its own yet. You are here as one of the provider's staff, who run this
          installation. Those whom you invite will see only {name}.
        </Text>
        <Text size="sm">
          Fobs need no credits, but each phone credential uses one. As the provider, you grant them on{' '}
          <TextLink {...toClient(clientId)} underline="always">
            the client's page
          </TextLink>
          .
        </Text>
      </Stack>
    </Section>
  )
}
