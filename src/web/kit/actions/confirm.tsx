import { Button, Group, Stack, Text } from '@mantine/core'
import { modals } from '@mantine/modals'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { CheckLg } from 'react-bootstrap-icons'
import { refreshAll } from '../api/queries.ts'
import { ButtonRow } from '../form/buttons.tsx'
import { ErrorAlert } from '../page/error-alert.tsx'

const LINGER_MS = 1000

interface Confirmation {
  title: string
  /** What it will do, and to how many. */
  body: ReactNode
  confirmLabel: string
  /** In place of "Cancel", where the action itself cancels something. */
  closeLabel?: string
  /** Shown for a moment once it has worked. */
  doneLabel: string
  danger?: boolean
  run(this: void): Promise<unknown>
}

/** Asks first. On success it says so for a second and closes; on failure it stays open with the cause. */
export function confirmThen(confirmation: Confirmation): void {
  const modalId: string = modals.open({
    title: confirmation.title,
    centered: true,
    children: <ConfirmBody {...confirmation} close={() => modals.close(modalId)} />,
  })
}

function ConfirmBody({
  body,
  confirmLabel,
  closeLabel = 'Cancel',
  doneLabel,
  danger,
  run,
  close,
}: Confirmation & { close(this: void): void }): ReactNode {
  const command = useMutation({
    mutationFn: run,
    onSuccess() {
      void refreshAll()
      setTimeout(close, LINGER_MS)
    },
  })
  return (
    <Stack>
      <Text size="sm" component="div">
        {body}
      </Text>
      {command.error && <ErrorAlert error={command.error} />}
      {command.isSuccess ? (
        <Group
          justify="flex-end"
          gap={6}
          h={36}
          role="status"
          fz="sm"
          fw={600}
          c="var(--mantine-color-green-light-color)"
        >
          <CheckLg aria-hidden /> {doneLabel}
        </Group>
      ) : (
        <ButtonRow>
          <Button variant="default" onClick={close} data-autofocus>
            {closeLabel}
          </Button>
          <Button
            color={danger ? 'red' : undefined}
            loading={command.isPending}
            onClick={() => command.mutate()}
          >
            {confirmLabel}
          </Button>
        </ButtonRow>
      )}
    </Stack>
  )
}
