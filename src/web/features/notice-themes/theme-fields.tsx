import { Select } from '@mantine/core'
import type { ReactNode } from 'react'
import { noticeLayoutApi } from '#contracts/notice-themes.ts'
import { TYPEFACE_LABELS } from '#domain/notice-boards/look-words.ts'
import {
  type Look,
  ORIENTATIONS,
  type Orientation,
  type Region,
  TYPEFACES,
} from '#domain/notice-boards/programme.ts'
import { useApi } from '#kit/api/queries.ts'
import { FieldRow } from '#kit/form/form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { RecordPicker } from '#kit/form/record-picker.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { capitalise } from '#kit/page/format.ts'
import { ColourFields, drawable } from './colour-fields.tsx'
import { ThemeSamples } from './theme-samples.tsx'

export interface ThemeValues extends Record<Orientation, Region[]> {
  name: string
  look: Look
  /** With none, a new theme gets a layout of its own, from the regions above. */
  landscapeLayoutId: string | null
  portraitLayoutId: string | null
  version?: number
}

function useRegions(layoutId: string | null, otherwise: Region[]): Region[] {
  return useApi(noticeLayoutApi.get, layoutId ? { layoutId } : undefined).data?.regions ?? otherwise
}

export function ThemeFields({
  form,
  isNew = false,
}: {
  form: Fields<ThemeValues>
  isNew?: boolean
}): ReactNode {
  const { values } = form
  const landscape = useRegions(values.landscapeLayoutId, values.landscape)
  const portrait = useRegions(values.portraitLayoutId, values.portrait)
  return (
    <>
      <FieldRow>
        <NameInput {...form.getInputProps('name')} />
        <Select
          label="Typeface"
          allowDeselect={false}
          data={TYPEFACES.map((value) => ({ value, label: TYPEFACE_LABELS[value] }))}
          {...form.getInputProps('look.typeface')}
        />
      </FieldRow>
      <ThemeSamples look={drawable(values.look)} landscape={landscape} portrait={portrait} />
      <ColourFields look={values.look} inputProps={form.getInputProps} />
      <FieldRow>
        {ORIENTATIONS.map((orientation) => (
          <RecordPicker
            key={orientation}
            label={`${capitalise(orientation)} layout`}
            description={isNew && 'Leave it blank to give the theme its own, as shown above.'}
            withAsterisk={!isNew}
            api={noticeLayoutApi}
            idKey="layoutId"
            only={{ orientation }}
            describe={({ name }) => ({ label: name })}
            {...form.getInputProps(`${orientation}LayoutId`)}
          />
        ))}
      </FieldRow>
    </>
  )
}
