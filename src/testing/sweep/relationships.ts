import { groupApi } from '#contracts/groups.ts'
import { engineerApi, relationshipApi } from '#contracts/relationships.ts'
import { addSite, newKeycode } from '../records.ts'
import { newTenant } from '../tenant.ts'
import type { SweepPart } from './part.ts'

export const relationshipsPart: SweepPart = {
  async build({ api, server }, name) {
    // Installers are listed for all to see, so their names are no secret.
    const { clientId: installerId } = await newTenant(server, { isEngineer: true })
    const { areaId } = await addSite(api, name('site'))
    const { engineerId } = await api.call(engineerApi.grant, { installerId, siteIds: [areaId] })

    const [clientName, spareName] = [name('contractor'), `Spare ${newKeycode()}`]
    for (const it of [clientName, spareName]) await newTenant(server, { name: it })
    const { groupId } = await api.call(groupApi.create, { name: newKeycode() })
    const { relationshipId } = await api.call(relationshipApi.create, {
      kind: 'contractor',
      clientName,
      groupIds: [groupId],
    })
    return {
      ids: { engineerId, relationshipId },
      values: { installerId, appointedSiteId: areaId, spareName, contractorsGroupId: groupId },
    }
  },
  samples: { installerId: ({ values }) => values.installerId },
  extras: {
    'POST /relationship': ({ values }) => ({ kind: 'managing', clientName: values.spareName }),
    'PATCH /relationship/{relationshipId}': ({ values }) => ({ groupIds: [values.contractorsGroupId] }),
    'POST /engineer': ({ ids }) => ({ siteIds: [ids.siteId] }),
    'POST /area/{areaId}/renew-engineer': ({ values }) => ({ areaId: values.appointedSiteId, endDate: null }),
    'DELETE /area/{areaId}/engineer': ({ values }) => ({ areaId: values.appointedSiteId }),
  },
  publicIds: ['installerId'],
  forGuests: ['POST /client/{clientId}/hand-over', 'DELETE /engineer-client/{relationshipId}'],
}
