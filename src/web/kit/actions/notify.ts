import { notifications } from '@mantine/notifications'
import { errorLines } from '../api/api-error.ts'

const closeButtonProps = { 'aria-label': 'Dismiss' }

export function notifySuccess(message: string): void {
  notifications.show({ message, color: 'green', role: 'status', withBorder: true, closeButtonProps })
}

export function notifyFailure(title: string, error: unknown): void {
  const message = errorLines(error).join('. ')
  notifications.show({ title, message, color: 'red', autoClose: 10_000, withBorder: true, closeButtonProps })
}
