import { createContext } from 'react'

export interface HelpLink {
  label: string
  /** A page of the manual, and perhaps a section: `events#find-an-event`. */
  topic: string
}

/** What the present page's list offers when it is empty. The shell chooses them by the address. */
export const EmptyListHelp = createContext<readonly HelpLink[]>([])

/** True around the empty state of the list that a page is for. */
export const IsPagesOwnList = createContext(false)

/** Help opens in a new tab, so that a half-filled form stays as it is. */
export function toHelp(topic: string): { href: string; target: string; rel: string } {
  return { href: `/help/${topic}`, target: '_blank', rel: 'noopener' }
}
