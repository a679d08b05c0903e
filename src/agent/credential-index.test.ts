import { describe, expect, it } from 'vitest'
import { CredentialIndex } from './credential-index.ts'

const fob = (fobId, identifiers) => ({
  fobId,
  validity: { validFrom: null, validTo: null },
  grants: [],
  ...identifiers,
})

describe("an agent's index of fobs", () => {
  it('gives a keycode to the later of two fobs, whichever is removed first', () => {
    const [a, b, c] = ['a', 'b', 'c'].map((fobId) => fob(fobId, { keycode: '1EA68671' }))
    const index = new CredentialIndex()
    for (const rules of [a, b, c]) index.add(rules)

    const holders = [b, c, a].map((rules) => {
      index.remove(rules)
      return index.find({ keycode: '1EA68671' })?.fobId
    })
    expect(holders).toEqual(['c', 'a', undefined])
  })

  it('finds a fob by its PIN only when it has nothing else', () => {
    const index = new CredentialIndex()
    index.add(fob('card', { keycode: '1EA68671', numberPlate: 'AB51ABC', pinDigest: 'one' }))
    index.add(fob('keypad', { pinDigest: 'two' }))

    const asked = [{ numberPlate: 'AB51ABC' }, { pinDigest: 'one' }, { pinDigest: 'two' }, {}]
    expect(asked.map((it) => index.find(it)?.fobId)).toEqual(['card', undefined, 'keypad', undefined])
  })
})
