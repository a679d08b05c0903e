import type { ReactNode } from 'react'
import { areaApi } from '#contracts/areas.ts'
import { confirmingAccess } from '#features/access/public/confirm-access.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { AreaFields, fieldsOf, valuesOf } from './area-fields.tsx'
import { areaCrumbs } from './public/area-crumbs.ts'
import { toArea } from './public/area-link.tsx'
import { AreaPicker } from './public/area-picker.tsx'

export function CreateArea({ parentAreaId = null }: { parentAreaId?: string | null | undefined }): ReactNode {
  const form = useApiForm(areaApi.create, {
    initialValues: { ...valuesOf(), parentAreaId },
    toInput: (values) => ({ ...fieldsOf(values), parentAreaId: values.parentAreaId }),
  })
  const noun = form.values.parentAreaId ? 'area' : 'site'
  return (
    <RouteForm
      form={form}
      title={noun === 'area' ? 'Add an area' : 'Add a site'}
      crumbs={areaCrumbs()}
      submitLabel={`Add ${noun}`}
      success={`${form.values.name} added`}
      next={(area) => toArea(area.areaId)}
    >
      <AreaPicker
        label="Parent area"
        placeholder="None: this is a site"
        only={{ canHaveSubAreas: true }}
        {...form.getInputProps('parentAreaId')}
      />
      <AreaFields form={form} />
    </RouteForm>
  )
}

export function EditArea({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  const form = useApiForm(areaApi.update, {
    initialValues: valuesOf(area),
    toInput: (values) => ({ ...fieldsOf(values), areaId, version: values.version }),
    confirm: confirmingAccess(areaApi.update),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${area.name}`}
      crumbs={areaCrumbs(...area.ancestors, area)}
      success="Area saved"
    >
      <AreaFields form={form} areaId={areaId} />
    </RouteForm>
  )
}

export function DeleteArea({ areaId }: { areaId: string }): ReactNode {
  const area = useLoaded(areaApi.get, { areaId })
  return (
    <DeleteForm
      api={areaApi}
      input={{ areaId }}
      name={area.name}
      crumbs={areaCrumbs(...area.ancestors, area)}
    >
      Nothing uses {area.fullName}. Past events will keep its name.
    </DeleteForm>
  )
}
