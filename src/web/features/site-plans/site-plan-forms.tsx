import { FileInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { PLAN_MEGABYTES, type SitePlan, sitePlanApi } from '#contracts/site-plans.ts'
import { AreaPicker } from '#features/areas/public/area-picker.tsx'
import { call } from '#kit/api/call.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { formOf } from '#kit/api/upload.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { textValues } from '#kit/form/values.ts'
import { toSitePlan } from './public/site-plan-link.tsx'
import { sitePlanCrumbs } from './site-plan-actions.ts'

function valuesOf(plan?: SitePlan) {
  const chosen: { file: File | null } = { file: null }
  return { ...textValues(['name', 'areaId'], plan), ...chosen, version: plan?.version }
}
type Values = ReturnType<typeof valuesOf>

function problemWith(file: File): string | false {
  return (
    file.size > PLAN_MEGABYTES * 1024 * 1024 && `The picture is larger than the limit of ${PLAN_MEGABYTES} MB`
  )
}

export function CreateSitePlan(): ReactNode {
  const form = useApiForm(sitePlanApi.create, {
    initialValues: valuesOf(),
    toInput: ({ name, areaId }) => ({ name, areaId }),
    toFile: ({ file }) => file,
    validate: ({ file }) => ({ file: file ? problemWith(file) : 'Choose a picture' }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a site plan"
      crumbs={sitePlanCrumbs()}
      submitLabel="Add site plan"
      success="Site plan added"
      next={({ sitePlanId }) => toSitePlan(sitePlanId)}
    >
      <PlanFields form={form} isNew />
    </RouteForm>
  )
}

export function EditSitePlan({ sitePlanId }: { sitePlanId: string }): ReactNode {
  const plan = useLoaded(sitePlanApi.get, { sitePlanId })
  const form = useApiForm(sitePlanApi.update, {
    initialValues: valuesOf(plan),
    toInput: ({ name, areaId, version }) => ({ sitePlanId, name, areaId, version }),
    validate: ({ file }) => ({ file: file !== null && problemWith(file) }),
  })
  async function replacePicture({ version }: SitePlan): Promise<void> {
    const { file } = form.getValues()
    if (!file) return
    // The rest is saved, so a second try with another picture starts from here.
    form.setFieldValue('version', version)

    await call(sitePlanApi.replacePicture, { sitePlanId, version }, { form: formOf(file) })
    form.resetDirty()
  }
  return (
    <RouteForm
      form={form}
      title={`Edit ${plan.name}`}
      crumbs={sitePlanCrumbs(plan)}
      success="Site plan saved"
      andThen={replacePicture}
    >
      <PlanFields form={form} isNew={false} />
    </RouteForm>
  )
}

export function DeleteSitePlan({ sitePlanId }: { sitePlanId: string }): ReactNode {
  const plan = useLoaded(sitePlanApi.get, { sitePlanId })
  return (
    <DeleteForm api={sitePlanApi} input={{ sitePlanId }} name={plan.name} crumbs={sitePlanCrumbs(plan)}>
      Its picture and its markers will go. The doors and cameras themselves stay.
    </DeleteForm>
  )
}

function PlanFields({ form, isNew }: { form: Fields<Values>; isNew: boolean }): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <AreaPicker
        withAsterisk
        description="The site, block or floor that it shows."
        {...form.getInputProps('areaId')}
      />
      <FileInput
        label={isNew ? 'Picture' : 'New picture'}
        description={`JPEG, PNG, WebP or BMP, of up to ${PLAN_MEGABYTES} MB.${isNew ? '' : ' The markers keep their places.'}`}
        placeholder={isNew ? 'Choose a file' : 'Keep the present one'}
        accept="image/jpeg,image/png,image/webp,image/bmp"
        withAsterisk={isNew}
        {...form.getInputProps('file')}
      />
    </>
  )
}
