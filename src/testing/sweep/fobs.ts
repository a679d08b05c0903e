import { eq } from 'drizzle-orm'
import { client } from '#schema/clients.ts'
import { addFob, addPerson, newKeycode } from '../records.ts'
import type { Estate, SweepPart } from './part.ts'

// Bulk actions get records of their own, as other parts' must stay as they are.
const fobs = ({ values }: Estate): object => ({ fobIds: [values.bulkFobId] })
const people = ({ values }: Estate): object => ({ personIds: [values.bulkPersonId] })

export const fobsPart: SweepPart = {
  async build({ api, inDatabase, clientId }, name) {
    await inDatabase(({ db }) =>
      db.update(client).set({ cloudTokenPrefix: newKeycode() }).where(eq(client.clientId, clientId)),
    )
    const { fobId } = await addFob(api, { reference: name('bulk fob') })
    const { personId } = await addPerson(api, { surname: name('bulk person') })
    return { ids: { newFobId: fobId }, values: { bulkFobId: fobId, bulkPersonId: personId } }
  },
  destructive: ['POST /fob/{fobId}/replace', 'POST /fob/{fobId}/generate-reference'],
  extras: {
    'POST /fob/{fobId}/replace': () => ({ keycode: newKeycode() }),
    'POST /fob/cloud': () => ({ keycodes: [newKeycode()] }),
    'GET /person/{personId}/activation/{activationId}': ({ values }) => ({
      activationId: values.personActivationId,
    }),
    'PATCH /person/{personId}/activation/{activationId}': ({ values }) => ({
      activationId: values.personActivationId,
    }),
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
