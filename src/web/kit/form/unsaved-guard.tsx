import { Button, Modal, Text } from '@mantine/core'
import { useBlocker } from '@tanstack/react-router'
import { type ReactNode, useEffect } from 'react'
import { ButtonRow } from './buttons.tsx'

const dirtyChecks = new Set<() => boolean>()

/** For a way of leaving that has done its work before the router could ask. */
export function hasUnsavedChanges(): boolean {
  return [...dirtyChecks].some((isDirty) => isDirty())
}

/** Asks before the user leaves with changes that would be lost. Returns the question, while it is being asked. */
export function useUnsavedGuard(isDirty: () => boolean): ReactNode {
  useEffect(() => {
    dirtyChecks.add(isDirty)
    return () => void dirtyChecks.delete(isDirty)
  }, [isDirty])
  const { status, proceed, reset } = useBlocker({
    shouldBlockFn: ({ current, next }) => current.pathname !== next.pathname && isDirty(),
    enableBeforeUnload: isDirty,
    withResolver: true,
  })
  if (status !== 'blocked') return null
  return (
    <Modal opened centered title="Changes not saved" onClose={reset} zIndex={400}>
      <Text size="sm" mb="md">
        If you leave now, what you have entered will be lost.
      </Text>
      <ButtonRow>
        <Button variant="default" onClick={reset} data-autofocus>
          Keep editing
        </Button>
        <Button color="red" onClick={proceed}>
          Discard changes
        </Button>
      </ButtonRow>
    </Modal>
  )
}

/** The same, for a page that is not a route form. */
export function UnsavedGuard({ isDirty }: { isDirty(this: void): boolean }): ReactNode {
  return useUnsavedGuard(isDirty)
}
