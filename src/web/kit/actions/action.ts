import type { Icon } from 'react-bootstrap-icons'
import type { Destination } from '../page/links.tsx'

/** Something that a user can do, declared once for a row's menu, a page's header and a section's. */
export type Action = {
  label: string
  icon: Icon
  /** It is left out when false. */
  allowed?: boolean
  /** In a header, `primary` and `button` actions are buttons. The rest go in its menu. */
  prominence?: 'primary' | 'button'
  danger?: boolean
} & ({ link: Destination } | { run(this: void): void })

export function allowedOf(actions: readonly Action[]): Action[] {
  return actions.filter((action) => action.allowed !== false)
}
