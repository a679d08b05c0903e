import type { ReactNode } from 'react'
import { doorApi } from '#contracts/hardware.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { doorCrumbs } from './door-actions.ts'
import { DoorFields } from './door-fields.tsx'
import { fieldsOf, valuesOf } from './door-values.ts'
import { toDoor } from './public/door-link.tsx'

export function CreateDoor(given: {
  areaId?: string
  controllerId?: string
  lockControllerId?: string
}): ReactNode {
  const form = useApiForm(doorApi.create, {
    initialValues: { ...valuesOf(), ...given },
    toInput: fieldsOf,
    confirm: confirmingAccess(doorApi.create, 'Add door'),
  })
  return (
    <RouteForm
      form={form}
      title="Add a door"
      crumbs={doorCrumbs()}
      submitLabel="Add door"
      success="Door added"
      next={({ doorId }) => toDoor(doorId)}
    >
      <DoorFields form={form} />
    </RouteForm>
  )
}

export function EditDoor({ doorId }: { doorId: string }): ReactNode {
  const door = useLoaded(doorApi.get, { doorId })
  const form = useApiForm(doorApi.update, {
    initialValues: valuesOf(door),
    toInput: (values) => ({ ...fieldsOf(values), doorId, version: values.version }),
    confirm: confirmingAccess(doorApi.update),
  })
  return (
    <RouteForm form={form} title={`Edit ${door.name}`} crumbs={doorCrumbs(door)} success="Door saved">
      <DoorFields form={form} door={door} />
    </RouteForm>
  )
}

export function DeleteDoor({ doorId }: { doorId: string }): ReactNode {
  const door = useLoaded(doorApi.get, { doorId })
  return (
    <DeleteForm api={doorApi} input={{ doorId }} name={door.name} crumbs={doorCrumbs(door)}>
      No fob will open it any more. Its readers, inputs and outputs will be deleted with it. Past events will
      keep its name.
    </DeleteForm>
  )
}
