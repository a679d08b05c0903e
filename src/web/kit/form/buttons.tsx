import { Button, Group } from '@mantine/core'
import type { ReactNode } from 'react'

/** The foot of a form or a dialog. The way back comes first, and the way on last. */
export function ButtonRow({ children }: { children: ReactNode }): ReactNode {
  return (
    <Group justify="flex-end" gap="xs">
      {children}
    </Group>
  )
}

interface FormButtonsProps {
  submitLabel: string
  isPending?: boolean
  disabled?: boolean
  danger?: boolean | undefined
  /** Left out for a form that is part of a page. */
  onCancel?: (() => void) | undefined
  cancelLabel?: string | undefined
}

export function FormButtons(props: FormButtonsProps): ReactNode {
  const { submitLabel, isPending, disabled, danger, onCancel, cancelLabel = 'Cancel' } = props
  return (
    <ButtonRow>
      {onCancel && (
        <Button variant="default" onClick={onCancel}>
          {cancelLabel}
        </Button>
      )}
      <Button type="submit" color={danger ? 'red' : undefined} disabled={disabled} loading={isPending}>
        {submitLabel}
      </Button>
    </ButtonRow>
  )
}
