import type { ReactNode } from 'react'
import { DoorClosed } from 'react-bootstrap-icons'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { ControllerPicker } from '#features/controllers/public/controller-picker.tsx'
import { useCan } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { PickerFilter } from '#kit/table/filters.tsx'
import { useAddDoor } from './door-actions.ts'
import { DoorTable } from './public/door-table.tsx'

export function DoorsPage(): ReactNode {
  const can = useCan()
  const add = useAddDoor()
  return (
    <Page
      title="Doors"
      description="Entrances, gates and barriers, and whether their controllers are online."
      actions={[add]}
    >
      <Section flush>
        <DoorTable
          filters={
            <>
              {can('AREA_READ') && <PickerFilter name="areaId" label="Area" picker={AreaPicker} />}
              {can('CONTROLLER_READ') && (
                <PickerFilter name="controllerId" label="Controller" picker={ControllerPicker} />
              )}
            </>
          }
          empty={
            <EmptyState icon={DoorClosed} title="No doors yet" actions={[add]}>
              A door stands in an area and is worked by a controller at the same site.
            </EmptyState>
          }
        />
      </Section>
    </Page>
  )
}
