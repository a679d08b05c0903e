import { doorGroupApi } from '#contracts/door-groups.ts'
import { addSite } from '../records.ts'
import type { SweepPart } from './part.ts'

export const doorGroupsPart: SweepPart = {
  async build({ api }, name) {
    const { siteId } = await addSite(api, name('site'))
    const { doorGroupId } = await api.call(doorGroupApi.create, { name: name('door group'), siteId })
    return { ids: { doorGroupId } }
  },
}
