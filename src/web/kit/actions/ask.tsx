import { Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import type { ReactNode } from 'react'

interface Question {
  title: string
  body: ReactNode
  confirmLabel: string
}

/** For a form's `confirm`: says whether the user goes on with something risky. */
export function askToGoOn({ title, body, confirmLabel }: Question): Promise<boolean> {
  return new Promise((resolve) => {
    modals.openConfirmModal({
      title,
      centered: true,
      zIndex: 300,
      children: (
        <Text size="sm" component="div">
          {body}
        </Text>
      ),
      labels: { confirm: confirmLabel, cancel: 'Go back' },
      confirmProps: { color: 'red' },
      cancelProps: { 'data-autofocus': true },
      onConfirm: () => resolve(true),
      // The form underneath would otherwise be uncovered in time to take the same press of Escape.
      onClose: () => setTimeout(() => resolve(false)),
    })
  })
}
