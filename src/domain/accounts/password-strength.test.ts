import { expect, it } from 'vitest'
import { loadPasswordJudge } from './password-strength.ts'

it("refuses a common password, and one that is only the product's or the trade's name dressed up", async () => {
  const { isCommon } = await loadPasswordJudge()
  const passwords = ['Password1', 'Lintel2027!', 'Door entry 123', 'a lintel over every door']
  expect(passwords.map(isCommon)).toEqual([true, true, true, false])
})
