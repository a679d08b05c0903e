import { personApi } from '#contracts/people.ts'
import { webhookApi } from '#contracts/webhooks.ts'
import type { SweepPart } from './part.ts'

/** Such a name is never looked up, so nothing is sent. */
const URL = 'https://receiver.invalid/hook'
const values = () => ({ url: URL, types: ['zone.deleted'] })

export const webhooksPart: SweepPart = {
  async build({ api }, name) {
    const { webhookId } = await api.call(webhookApi.create, {
      name: name('webhook'),
      url: URL,
      types: ['person.deleted'],
    })
    await api.call(webhookApi.pause, { webhookId })
    const { personId } = await api.call(personApi.create, { firstName: 'Gone', surname: name('person') })
    await api.call(personApi.remove, { personId })
    const { datums } = await api.call(webhookApi.deliveries, { webhookId })
    return { ids: { webhookId, webhookDeliveryId: datums[0]?.webhookDeliveryId ?? null } }
  },
  extras: { 'POST /webhook': values },
  destructive: ['POST /webhook/{webhookId}/resume'],
}
