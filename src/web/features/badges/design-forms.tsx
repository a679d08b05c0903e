import { Select, Textarea } from '@mantine/core'
import type { ReactNode } from 'react'
import { type BadgeDesign, badgeDesignApi } from '#contracts/badge-designs.ts'
import { labelOf } from '#domain/badges/fields.ts'
import { type Layout, withoutFields } from '#domain/badges/layout.ts'
import { STARTERS } from '#domain/badges/starters.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { BadgePreview } from './badge-preview.tsx'
import { designCrumbs, toDesigner } from './design-actions.ts'
import { useSetting } from './use-scene.ts'

interface Values {
  name: string
  description: string
}

function NameFields<More extends Values>({ form }: { form: Fields<More> }): ReactNode {
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <Textarea
        label="Description"
        description="The client's users read it when they choose a design."
        autosize
        minRows={2}
        {...form.getInputProps('description')}
      />
    </>
  )
}

export function CreateDesign({ like }: { like?: BadgeDesign }): ReactNode {
  const shared = useLoaded(badgeDesignApi.shared, {})
  const { publicFields } = useSetting()
  const starts: { label: string; layout: Layout }[] = [
    ...(like
      ? [{ label: like.name, layout: withoutFields(like.layout, (key) => !labelOf(key, publicFields)) }]
      : []),
    { label: 'A landscape badge', layout: STARTERS.landscape },
    { label: 'A portrait badge', layout: STARTERS.portrait },
    ...shared.map(({ name, sharedBy, layout }) => ({ label: `${name}, shared by ${sharedBy}`, layout })),
  ]
  const layoutOf = (start: string): Layout => starts[Number(start)]?.layout ?? STARTERS.landscape
  const form = useApiForm(badgeDesignApi.create, {
    initialValues: {
      name: like ? `Copy of ${like.name}` : '',
      description: like?.description ?? '',
      start: '0',
    },
    toInput: ({ start, ...values }) => ({ ...values, layout: layoutOf(start) }),
  })
  return (
    <RouteForm
      form={form}
      title="Add a badge design"
      crumbs={designCrumbs()}
      submitLabel="Add and open the designer"
      success="Badge design added"
      next={({ badgeDesignId }) => toDesigner(badgeDesignId)}
    >
      <NameFields form={form} />
      <Select
        label="Start from"
        allowDeselect={false}
        data={starts.map(({ label }, index) => ({ label, value: String(index) }))}
        {...form.getInputProps('start')}
      />
      <BadgePreview layout={layoutOf(form.values.start)} scale={3.4} />
    </RouteForm>
  )
}

export function DuplicateDesign({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  return <CreateDesign like={useLoaded(badgeDesignApi.get, { badgeDesignId })} />
}

export function EditDesign({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  const design = useLoaded(badgeDesignApi.get, { badgeDesignId })
  const form = useApiForm(badgeDesignApi.update, {
    initialValues: { name: design.name, description: design.description ?? '', version: design.version },
    toInput: (values) => ({ ...values, badgeDesignId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${design.name}`}
      crumbs={designCrumbs(design)}
      success="Badge design saved"
    >
      <NameFields form={form} />
    </RouteForm>
  )
}

export function DeleteDesign({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  const design = useLoaded(badgeDesignApi.get, { badgeDesignId })
  return (
    <DeleteForm
      api={badgeDesignApi}
      input={{ badgeDesignId }}
      name={design.name}
      crumbs={designCrumbs(design)}
    >
      No more badges can be ordered or printed from it.
    </DeleteForm>
  )
}
