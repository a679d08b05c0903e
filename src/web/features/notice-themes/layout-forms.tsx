import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { type NoticeLayout, noticeLayoutApi } from '#contracts/notice-themes.ts'
import { HARBOUR } from '#domain/notice-boards/default-themes.ts'
import { ORIENTATIONS } from '#domain/notice-boards/programme.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { capitalise } from '#kit/page/format.ts'
import { LayoutEditor } from './layout-editor.tsx'
import { toLayout } from './public/theme-link.tsx'
import { BOARDS_CRUMB, layoutCrumbs } from './theme-actions.ts'

export function DuplicateLayout({ layoutId }: { layoutId: string }): ReactNode {
  return <CreateLayout like={useLoaded(noticeLayoutApi.get, { layoutId })} />
}

export function CreateLayout({ like }: { like?: NoticeLayout }): ReactNode {
  const form = useApiForm(noticeLayoutApi.create, {
    initialValues: {
      name: like ? `Copy of ${like.name}` : '',
      orientation: like?.orientation ?? 'landscape',
      // Each way up has its own, so that a look at the other loses nothing.
      drafts: {
        landscape: HARBOUR.landscape,
        portrait: HARBOUR.portrait,
        ...(like && { [like.orientation]: like.regions }),
      },
    },
    toInput: ({ name, orientation, drafts }) => ({ name, orientation, regions: drafts[orientation] }),
  })
  const { orientation, drafts } = form.values
  return (
    <RouteForm
      form={form}
      title="Add a layout"
      crumbs={[BOARDS_CRUMB]}
      wide
      submitLabel="Add layout"
      success="Layout added"
      next={({ layoutId }) => toLayout(layoutId)}
    >
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <Select
          label="Shape"
          description="This cannot be changed later."
          allowDeselect={false}
          data={ORIENTATIONS.map((value) => ({ value, label: capitalise(value) }))}
          {...form.getInputProps('orientation')}
        />
      </FieldRow>
      <LayoutEditor
        orientation={orientation}
        regions={drafts[orientation]}
        onChange={(regions) => form.setFieldValue(`drafts.${orientation}`, regions)}
      />
    </RouteForm>
  )
}

export function EditLayout({ layoutId }: { layoutId: string }): ReactNode {
  const layout = useLoaded(noticeLayoutApi.get, { layoutId })
  const { name, regions, version, orientation, themeCount } = layout
  const form = useApiForm(noticeLayoutApi.update, {
    initialValues: { name, regions, version },
    toInput: (values) => ({ ...values, layoutId }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${name}`}
      description={
        themeCount > 0 && `Every ${orientation} board whose theme has this layout changes when you save.`
      }
      crumbs={layoutCrumbs(layout)}
      wide
      success="Layout saved"
    >
      <NameInput {...form.getInputProps('name')} />
      <LayoutEditor
        orientation={orientation}
        regions={form.values.regions}
        onChange={(changed) => form.setFieldValue('regions', changed)}
      />
    </RouteForm>
  )
}

export function DeleteLayout({ layoutId }: { layoutId: string }): ReactNode {
  const layout = useLoaded(noticeLayoutApi.get, { layoutId })
  return (
    <DeleteForm api={noticeLayoutApi} input={{ layoutId }} name={layout.name} crumbs={layoutCrumbs(layout)}>
      No theme uses this layout.
    </DeleteForm>
  )
}
