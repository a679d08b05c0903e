import { Button, Stack, Text } from '@mantine/core'
import { useHotkeys } from '@mantine/hooks'
import { replaceEqualDeep, useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { Check2 } from 'react-bootstrap-icons'
import { badgeDesignApi } from '#contracts/badge-designs.ts'
import { PersonPicker } from '#features/people/public/person-picker.tsx'
import { notifySuccess } from '#kit/actions/notify.ts'
import { ApiError } from '#kit/api/api-error.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll, useLoaded } from '#kit/api/queries.ts'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Columns, Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { designCrumbs } from '../design-actions.ts'
import { Desk } from './desk.tsx'
import { ColourInput } from './draft-inputs.tsx'
import { ElementFields } from './element-fields.tsx'
import { Layers } from './layers.tsx'
import { Toolbar } from './toolbar.tsx'
import { useEditor } from './use-editor.ts'
import { useHistory } from './use-history.ts'

export function DesignerPage({ badgeDesignId }: { badgeDesignId: string }): ReactNode {
  const design = useLoaded(badgeDesignApi.get, { badgeDesignId })
  // The version that the work started from, which a refetch must not move on.
  const [saved, setSaved] = useState(design)
  const history = useHistory(saved.layout)
  const editor = useEditor(history)
  const [personId, setPersonId] = useState<string | null>(null)
  const isDirty = replaceEqualDeep(saved.layout, history.present) !== saved.layout

  const saving = useMutation({
    mutationFn: () =>
      call(badgeDesignApi.update, { badgeDesignId, version: saved.version, layout: history.present }),
    onSuccess(latest) {
      setSaved(latest)
      notifySuccess('Badge design saved')
      void refreshAll()
    },
  })
  const loading = useMutation({
    mutationFn: () => call(badgeDesignApi.get, { badgeDesignId }),
    onSuccess(theirs) {
      setSaved(theirs)
      history.change(theirs.layout)
      saving.reset()
    },
  })
  const save = (): void => (saving.isPending ? undefined : saving.mutate())
  const isStale = saving.error instanceof ApiError && saving.error.status === 409
  const failure = loading.error ?? (isStale ? null : saving.error)
  useHotkeys([
    ['mod+Z', () => history.undo?.()],
    ['mod+shift+Z', () => history.redo?.()],
    ['mod+Y', () => history.redo?.()],
  ])
  useHotkeys([['mod+S', save]], [])

  const main = (
    <Section>
      <Stack gap="sm">
        <Toolbar editor={editor} history={history} />
        <Desk editor={editor} personId={personId} />
        <PersonPicker
          label="Preview with"
          placeholder="An invented person"
          value={personId}
          onChange={setPersonId}
        />
      </Stack>
    </Section>
  )
  const aside = (
    <>
      <Section title="Layers">
        <Stack gap="xs">
          <Layers editor={editor} />
          <ColourInput
            label="Background colour"
            value={editor.side.background}
            onChange={editor.setBackground}
          />
        </Stack>
      </Section>
      {editor.selected && (
        <Section title="Element">
          <ElementFields key={editor.selected.id} element={editor.selected} editor={editor} />
        </Section>
      )}
    </>
  )
  return (
    <Page
      title="Designer"
      crumbs={designCrumbs(design)}
      status={
        <Text size="sm" c="dimmed" role="status">
          {isDirty ? 'Changes not yet saved' : 'Saved'}
        </Text>
      }
      actions={[{ label: 'Save', icon: Check2, prominence: 'primary', allowed: design.can.edit, run: save }]}
    >
      {isStale && (
        <Warning title="Someone else has saved this design">
          <Text size="sm">
            Your changes are not saved. Look at theirs first: Undo then brings yours back, to save in their
            place.
          </Text>
          <Button mt="xs" variant="default" loading={loading.isPending} onClick={() => loading.mutate()}>
            Load their design
          </Button>
        </Warning>
      )}
      {failure && <ErrorAlert error={failure} />}
      <Columns main={main} aside={aside} />
      <UnsavedGuard isDirty={() => isDirty} />
    </Page>
  )
}
