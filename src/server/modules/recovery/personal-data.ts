import { impersonal } from '#platform/records/personal-part.ts'

/**
 * A held block is all that keeps a deleted fob out of a door whose list is held, so an erasure must leave it. These rows
 * go when the list is released, and that controller confirms no erasure before then.
 */
export const personalData = impersonal(null, 'held_block', 'list_difference', 'list_hold', 'restoration')
