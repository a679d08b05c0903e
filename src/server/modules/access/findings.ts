import type { Explanation } from '#contracts/access.ts'
import type { Reason } from '#domain/access/rules.ts'

/** A step of an explanation. Those that bear on a reason also say, in one clause, what to tell the user first. */
export type Finding = Explanation['steps'][number] & { reason?: Reason; because?: string }

export function passed(text: string): Finding {
  return { outcome: 'passed', text }
}

export function note(text: string): Finding {
  return { outcome: 'note', text }
}

/** `because` is a clause, and `remedy` says in a sentence what would put it right. */
export function failed(reason: Reason, because: string, remedy: string): Finding {
  return { outcome: 'failed', reason, because, text: `${sentence(because)} ${remedy}` }
}

/** Clauses start with one of our own words, so a name never has its case changed. */
export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}.`
}
