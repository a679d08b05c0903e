import { eq } from 'drizzle-orm'
import { createFavourite } from '#modules/favourites/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { user } from '#schema/identity.ts'

/** None is the home page, so that the demo opens on "Present a fob". */
export async function addOwnersFavourites(work: ClientWork): Promise<void> {
  const { userId } = only(
    await work.db.select({ userId: user.userId }).from(user).where(eq(user.username, 'owner')),
  )
  const own = { ...work, userId }
  await createFavourite(own, { name: 'Lost fobs', icon: 'key', url: '/administration/fob?status=lost' })
  await createFavourite(own, {
    name: 'People with no fob',
    icon: 'person',
    url: '/administration/persons?hasFobs=false',
  })
}
