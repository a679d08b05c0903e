import { Group, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { PersonLock } from 'react-bootstrap-icons'
import { roleApi } from '#contracts/roles.ts'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { formatNumber } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { DataTable } from '#kit/table/data-table.tsx'
import { describeGroup } from './describe-group.ts'
import { GroupBadges } from './group-badges.tsx'
import { UserGroupLink } from './public/user-group-link.tsx'
import { userGroupActions } from './user-group-actions.ts'

export function UserGroupsPage(): ReactNode {
  useRequiredAccess(roleApi.list.access)
  const actions: Action[] = [
    addAction('Add a user group', useCan()('ROLE_ADD'), linkOptions({ to: '/settings/user-group/create' })),
  ]
  return (
    <Page
      title="User groups"
      description="What users may do in Lintel. Someone in several groups has the rights of them all."
      actions={actions}
    >
      <Section flush>
        <DataTable
          label="User groups"
          endpoint={roleApi.list}
          exportable
          defaultSort="name"
          searchLabel="Search by name"
          rowKey={(group) => group.roleId}
          rowMenu={(group) => ({ name: group.name, actions: userGroupActions(group) })}
          columns={[
            {
              title: 'Name',
              sort: 'name',
              cell: (group) => (
                <Group gap="2px 8px">
                  <UserGroupLink roleId={group.roleId} name={group.name} />
                  <GroupBadges group={group} />
                </Group>
              ),
            },
            {
              title: 'Members can',
              cell: (group) => (
                <Text inherit maw={560}>
                  {describeGroup(group)}
                </Text>
              ),
            },
            { title: 'Members', sort: 'memberCount', cell: ({ memberCount }) => formatNumber(memberCount) },
          ]}
          empty={
            <EmptyState icon={PersonLock} title="No user groups yet" actions={actions}>
              Every user is in at least one.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
