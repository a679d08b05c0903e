import { addPerson } from '../records.ts'
import type { SweepPart } from './part.ts'

export const auditPart: SweepPart = {
  async build({ api }, name) {
    const { personId } = await addPerson(api, { surname: name('audited') })
    return { ids: { recordId: personId } }
  },
}
