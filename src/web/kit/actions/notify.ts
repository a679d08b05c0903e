import { notifications } from '@mantine/notifications'
import { errorLines } from '../api/api-error.ts'

const closeButtonProps = { 'aria-label': 'Dismiss' }

export function notifySuccess(message: string): void {
  notifications.show({ message, color: 'green', role: 'status', withBorder: true, closeButtonProps })
}

export function notifyFailure(title: string, error: unknown): void {
  const message = errorLines(error).join('. ')
  // The id keeps several calls that fail alike from saying so several times.
  notifications.show({
    id: `${title}: ${message}`,
    title,
    message,
    color: 'red',
    autoClose: 10_000,
    withBorder: true,
    closeButtonProps,
  })
}
