import { Notifications } from '@mantine/notifications'
import type { ReactNode } from 'react'

/** Where notifications appear. It loads after the page, as nothing is waiting on it. */
export function Toasts(): ReactNode {
  return <Notifications limit={3} position="bottom-center" />
}
