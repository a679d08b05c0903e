import { Alert, Stack, Text } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Role, roleApi } from '#contracts/roles.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { FeatureLink } from '#features/features/public/feature-link.tsx'
import { PermissionSummary, permissionSentence } from '#features/features/public/permission-summary.tsx'
import { MembersSection } from '#features/users/public/user-table.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { countOf } from '#kit/page/format.ts'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { GroupBadges } from './group-badges.tsx'
import { userGroupActions, userGroupCrumbs } from './user-group-actions.ts'

export function UserGroupPage({ roleId }: { roleId: string }): ReactNode {
  const group = useLoaded(roleApi.get, { roleId })
  const can = useCan()
  return (
    <Page
      title={group.name}
      crumbs={userGroupCrumbs()}
      status={<GroupBadges group={group} />}
      description={`A user group with ${countOf(group.memberCount, 'member')}.`}
      actions={userGroupActions(group)}
    >
      {can('ROLE_EDIT') && !group.can.give && (
        <Alert role="note">
          This group gives rights that you lack, so you cannot change it or put anyone in it.
        </Alert>
      )}
      <Columns
        main={
          <Section title="Members can">
            <Stack gap="sm">
              <PermissionSummary
                permissions={group.effectivePermissions}
                none="Nothing yet, beyond signing in."
              />
              {group.dormantPermissions.length > 0 && (
                <Text size="sm" c="dimmed">
                  Named, but beyond your organisation's features today:{' '}
                  {permissionSentence(group.dormantPermissions)}
                </Text>
              )}
            </Stack>
          </Section>
        }
        aside={
          <Section title="Where that comes from">
            <Sources group={group} />
          </Section>
        }
      />
      <MembersSection roleId={roleId} canGive={group.can.give} />
      <HistorySection recordId={roleId} />
    </Page>
  )
}

function Source({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div>
      <Text size="sm">{title}</Text>
      <Text size="xs" c="dimmed">
        {children}
      </Text>
    </div>
  )
}

function Sources({ group }: { group: Role }): ReactNode {
  const { isAdministrator, staysSignedIn } = group
  const { features, permissions } = isAdministrator ? { features: [], permissions: [] } : group
  return (
    <Stack gap="xs">
      {isAdministrator && (
        <Source title="They are administrators">
          They have every feature that your organisation has, now and later.
        </Source>
      )}
      {features.map(({ featureId, name, description, isAvailable, permissions: allowed }) => (
        <Source key={featureId} title={<FeatureLink featureId={featureId} name={name} />}>
          {isAvailable
            ? (description ?? permissionSentence(allowed))
            : 'Your organisation does not have this feature today.'}
        </Source>
      ))}
      {permissions.length > 0 && (
        <Source title="Single permissions">{permissionSentence(permissions)}</Source>
      )}
      {staysSignedIn && (
        <Source title="They stay signed in">Their sessions have no time limit, as for a wall display.</Source>
      )}
      {!isAdministrator && features.length + permissions.length === 0 && (
        <Text size="sm" c="dimmed">
          It has no features yet.
        </Text>
      )}
    </Stack>
  )
}
