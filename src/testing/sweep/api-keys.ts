import { apiKeyApi } from '#contracts/api-keys.ts'
import { areaApi } from '#contracts/areas.ts'
import { addPerson, addSite, newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

export const apiKeysPart: SweepPart = {
  async build({ api }, name) {
    const { apiKeyId } = await api.call(apiKeyApi.create, { name: name('key'), permissions: [] })
    const externalId = newKeycode()
    const { areaId } = await addSite(api, name('site'))
    await api.call(areaApi.update, { areaId, externalId })
    await addPerson(api, { surname: name('surname'), siteId: areaId, externalId })
    return { ids: { apiKeyId }, values: { externalId } }
  },
  samples: { externalId: ({ values }) => values.externalId },
  extras: { 'POST /apikey': () => ({ permissions: ['PERSON_READ'] }) },
}
