import { describe, expect, it } from 'vitest'
import { parsePostcode } from './postcode.ts'

describe('a postcode', () => {
  it.each(['M1 1AE', 'B33 8TH', 'CR2 6XH', 'DN55 1PT', 'W1A 0AX', 'EC1A 1BB', 'GIR 0AA'])(
    '%s is read in any case or spacing',
    (postcode) => {
      const joined = postcode.replace(' ', '')
      const spellings = [
        postcode,
        joined.toLowerCase(),
        ` ${joined.split('').join(' ')} `,
        postcode.replace(' ', '\u00a0'),
      ]
      expect(spellings.map(parsePostcode)).toEqual(spellings.map(() => postcode))
    },
  )

  it.each(['', 'M1', 'M1 1A', 'M1 AAE', '1M 1AE', 'ABC1 1AE', 'DN555 1PT', 'GIR 1AA', 'M1-1AE', '90210'])(
    '"%s" is not one',
    (text) => expect(parsePostcode(text)).toBeUndefined(),
  )
})
