import { addFob, addPerson } from '../records.ts'
import type { Estate, SweepPart } from './part.ts'

// Bulk actions get records of their own, as other parts' must stay as they are.
const fobs = ({ values }: Estate): object => ({ fobIds: [values.bulkFobId] })
const people = ({ values }: Estate): object => ({ personIds: [values.bulkPersonId] })

export const fobsPart: SweepPart = {
  async build({ api }, name) {
    const { fobId } = await addFob(api, { reference: name('bulk fob') })
    const { personId } = await addPerson(api, { surname: name('bulk person') })
    return { values: { bulkFobId: fobId, bulkPersonId: personId } }
  },
  extras: {
    'POST /bulk/fob/activate': (estate) => ({ ...fobs(estate), areaId: estate.ids.areaId }),
    'POST /bulk/fob/end-activation': (estate) => ({ ...fobs(estate), areaId: estate.ids.areaId }),
    'POST /bulk/fob/deactivate': fobs,
    'POST /bulk/fob/status': (estate) => ({ ...fobs(estate), status: 'disabled' }),
    'POST /bulk/fob/update': fobs,
    'POST /bulk/fob/extend': (estate) => ({ ...fobs(estate), months: 1 }),
    'POST /bulk/fob/delete': fobs,
    'POST /bulk/fob/assign': ({ values }) => ({
      assignments: [{ fobId: values.bulkFobId, personId: values.bulkPersonId }],
    }),
    'POST /bulk/person/activate': people,
    'POST /bulk/person/dates': people,
  },
}
