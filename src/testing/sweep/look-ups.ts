import { customFieldApi } from '#contracts/custom-fields.ts'
import { doorTypeApi, fobColourApi, fobTypeApi, lockTypeApi } from '#contracts/look-ups.ts'
import { consentApi, personPictureApi } from '#contracts/person-privacy.ts'
import { aPicture } from '../estate.ts'
import { addPerson, addSite, newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

export const lookUpsPart: SweepPart = {
  async build({ api }, name) {
    // The whole client may know of these, so their names are no secret from a user at another site.
    const open = { name: newKeycode() }
    const { fobTypeId } = await api.call(fobTypeApi.create, open)
    const { fobColourId } = await api.call(fobColourApi.create, { ...open, swatch: '#0076a0' })
    const { doorTypeId } = await api.call(doorTypeApi.create, open)
    const { lockTypeId } = await api.call(lockTypeApi.create, open)
    const { customFieldId } = await api.call(customFieldApi.create, {
      ...open,
      objectType: 'door',
      dataType: 'text',
    })

    const { siteId } = await addSite(api, name('site'))
    const { personId } = await addPerson(api, { surname: name('person'), siteId })
    const { consentId } = await api.call(consentApi.record, {
      personId,
      purpose: 'other',
      details: name('consent'),
    })
    await api.call(personPictureApi.set, { personId }, aPicture())
    return {
      ids: { consentId },
      sharedIds: { fobTypeId, fobColourId, doorTypeId, lockTypeId, customFieldId },
      values: { picturedPersonId: personId },
    }
  },
  samples: { swatch: () => '#0076a0', objectType: () => 'door', dataType: () => 'text' },
  extras: {
    'GET /person/{personId}/picture': ({ values }) => ({ personId: values.picturedPersonId }),
    'POST /person/{personId}/consent': () => ({ purpose: 'other', details: 'A key safe' }),
  },
}
