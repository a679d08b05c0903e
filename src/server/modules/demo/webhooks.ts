import { eq } from 'drizzle-orm'
import { addWebhook, pauseWebhook } from '#modules/webhooks/index.ts'
import { type OpenWork, SYSTEM } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'

/** It is paused, so its log fills with what would be sent. Its address is one that is never looked up. */
export async function addWebhooks(work: OpenWork): Promise<void> {
  const owner = only(await work.db.select().from(user).where(eq(user.username, 'owner')))
  await work.withinClient(owner.clientId, SYSTEM, async (inside) => {
    const added = await addWebhook(inside, owner, {
      name: 'Housing system',
      url: 'https://housing.calder-valley.invalid/lintel',
      types: ['alarm.raised', 'alarm.acknowledged', 'person.created', 'person.updated', 'person.deleted'],
    })
    await pauseWebhook(inside, added)
  })
}
