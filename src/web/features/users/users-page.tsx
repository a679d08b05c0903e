import type { ReactNode } from 'react'
import { PersonGear } from 'react-bootstrap-icons'
import { USER_STATE_LABELS, userApi } from '#contracts/users.ts'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { UserGroupPicker } from '#features/user-groups/public/user-group-picker.tsx'
import { useCan, useCurrentUser, useRequiredAccess } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { ChoiceFilter, PickerFilter } from '#kit/table/filters.tsx'
import { UserTable } from './public/user-table.tsx'
import { useAddUser } from './user-actions.ts'

export function UsersPage(): ReactNode {
  useRequiredAccess(userApi.list.access)
  const can = useCan()
  const actions = [useAddUser()]
  const { wayIn, browsingClient } = useCurrentUser()
  const description =
    wayIn === 'home'
      ? 'Those who sign in to Lintel. Fob holders are under People.'
      : `The users of ${browsingClient.name}. Your own account belongs to another client, so it is not listed here.`
  return (
    <Page title="Users" description={description} actions={actions}>
      <Section flush>
        <UserTable
          filters={
            <>
              {can('ROLE_READ') && <PickerFilter name="roleId" label="User group" picker={UserGroupPicker} />}
              {can('AREA_READ') && <PickerFilter name="siteId" label="Works at" picker={SitePicker} />}
              <ChoiceFilter name="state" label="State" options={USER_STATE_LABELS} />
              <ChoiceFilter
                name="hasTwoFactor"
                label="Two-factor"
                options={{ true: 'Has two-factor', false: 'Password only' }}
              />
            </>
          }
          empty={
            <EmptyState icon={PersonGear} title="No users yet" actions={actions}>
              Invite someone by e-mail, and choose what they may do.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
