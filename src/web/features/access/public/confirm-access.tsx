import { Button, Group } from '@mantine/core'
import { modals } from '@mantine/modals'
import { type AccessPreview, previewOf } from '#contracts/access-preview.ts'
import type { Endpoint, InputOf } from '#contracts/core/endpoint.ts'
import { call } from '#kit/api/call.ts'
import { AccessChanges, changesNothing } from './access-changes.tsx'

/** Shows who would gain and lose which doors, and says whether the user goes on. If nobody would, it does not ask. */
export function confirmAccessChanges(preview: AccessPreview, confirmLabel = 'Save'): Promise<boolean> {
  if (changesNothing(preview)) return Promise.resolve(true)
  return new Promise((resolve) => {
    const takesAway = preview.losses.fobCount > 0
    function answer(isYes: boolean): void {
      resolve(isYes)
      modals.close(modalId)
    }
    const modalId: string = modals.open({
      title: 'This changes who can get in',
      size: 760,
      zIndex: 300,
      // The form underneath would otherwise be uncovered in time to take the same press of Escape.
      onClose: () => setTimeout(() => resolve(false)),
      children: (
        <>
          <AccessChanges preview={preview} />
          <Group
            justify="flex-end"
            gap="xs"
            py="md"
            mb="-md"
            pos="sticky"
            bottom={0}
            bg="var(--mantine-color-body)"
          >
            <Button variant="default" onClick={() => answer(false)} data-autofocus={takesAway || undefined}>
              Go back
            </Button>
            <Button
              color={takesAway ? 'red' : undefined}
              onClick={() => answer(true)}
              data-autofocus={!takesAway || undefined}
            >
              {confirmLabel}
            </Button>
          </Group>
        </>
      ),
    })
  })
}

/** The `confirm` of a form whose endpoint has a preview. */
export function confirmingAccess<E extends Endpoint>(
  endpoint: E,
  confirmLabel?: string,
): (input: InputOf<E>) => Promise<boolean> {
  return async (input) => confirmAccessChanges(await call(previewOf(endpoint), input), confirmLabel)
}
