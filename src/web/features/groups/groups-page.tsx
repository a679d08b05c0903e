import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { Magic, People } from 'react-bootstrap-icons'
import { SitePicker } from '#features/areas/public/area-picker.tsx'
import { DoorPicker } from '#features/doors/public/door-picker.tsx'
import { TimeProfilePicker } from '#features/time-profiles/public/time-profile-picker.tsx'
import type { Action } from '#kit/actions/action.ts'
import { addAction } from '#kit/actions/usual-actions.ts'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { GroupTable } from './public/group-table.tsx'

export function GroupsPage(): ReactNode {
  const can = useCan()
  const actions: Action[] = [
    {
      label: 'Group wizard',
      icon: Magic,
      prominence: 'button',
      allowed: can('GROUP_ADD', 'GROUP_EDIT'),
      link: linkOptions({ to: '/administration/group/group-wizard' }),
    },
    addAction('Add a group', can('GROUP_ADD'), linkOptions({ to: '/administration/group/create' })),
  ]
  return (
    <Page
      title="Groups"
      description="A group opens doors beyond the way home, at all hours or on a time profile."
      actions={actions}
    >
      <Section flush>
        <GroupTable
          filters={
            <>
              {can('AREA_READ') && <PickerFilter name="siteId" label="Owning site" picker={SitePicker} />}
              {can('DOOR_READ') && <PickerFilter name="doorId" label="Door" picker={DoorPicker} />}
              {can('TIMEPROFILE_READ') && (
                <PickerFilter name="timeProfileId" label="Time profile" picker={TimeProfilePicker} />
              )}
            </>
          }
          empty={
            <EmptyState icon={People} title="No groups yet" actions={actions}>
              Residents get home without one. Add a group for cleaners, caretakers or the bike store, choose
              its doors, then activate people to it.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
