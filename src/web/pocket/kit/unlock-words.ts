import type { UnlockResult } from '#contracts/remote-unlock.ts'
import type { Reason } from '#domain/access/rules.ts'
import { amountOf } from '#domain/words.ts'
import type { Tone } from './notice.tsx'

export interface Outcome {
  tone: Tone
  words: string
}

/** Said to whoever is standing at the door. */
export const REASON_WORDS: Record<Reason, string> = {
  'unknown-credential': 'This phone is not known here',
  lost: 'This phone is marked as lost',
  stolen: 'This phone is marked as stolen',
  disabled: 'This phone has been blocked',
  'not-yet-valid': 'Your access has not started yet',
  expired: 'Your access has ended',
  'no-access': 'You have no access to this door',
  'outside-time-profile': 'Outside your hours',
  lockdown: 'Locked down',
  'wrong-pin': 'Wrong PIN',
  'anti-passback': 'You are recorded as inside already',
  'zone-full': 'Full at the moment',
  granted: 'You can unlock it now',
}

export const OFFLINE = 'Offline: a phone cannot open it just now'
export const IN_PERSON_ONLY = 'This door cannot be opened from a phone'

export function outcomeOf(unlock: UnlockResult): Outcome {
  switch (unlock.result) {
    case 'unlocked':
      return { tone: 'good', words: `Unlocked for ${amountOf(unlock.seconds, 'second')}` }
    case 'refused':
      return { tone: 'bad', words: `Not unlocked. ${REASON_WORDS[unlock.reason]}` }
    case 'in-person-only':
      return { tone: 'bad', words: IN_PERSON_ONLY }
    case 'offline':
      return { tone: 'bad', words: 'Not unlocked. The door is offline' }
    case 'unconfirmed':
      return { tone: 'warning', words: 'The door did not answer, so it may not have unlocked. Try it' }
  }
}
