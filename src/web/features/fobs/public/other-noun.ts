import { Fonts } from 'react-bootstrap-icons'
import type { Action } from '#kit/actions/action.ts'
import type { Destination } from '#kit/page/links.tsx'
import type { Noun } from './noun.ts'

/** Leads to the same list in the other word. */
export function otherNounAction(noun: Noun, linkFor: (other: Noun) => Destination): Action {
  const other = noun === 'fob' ? 'token' : 'fob'
  return { label: `Call them ${other}s`, icon: Fonts, link: linkFor(other) }
}
