import type { ClientWork } from '#platform/database/work.ts'
import { RecordStore } from '#platform/records/record-store.ts'
import { favourite } from '#schema/favourites.ts'

export type FavouriteRow = typeof favourite.$inferSelect

/** In a user's own client, on their own favourites. */
export interface OwnWork extends ClientWork {
  userId: string
}

// Others read the audit log, and a favourite may be named after a resident of another client.
export const favourites = new RecordStore(favourite, {
  label: () => 'A favourite',
  secret: ['name', 'url'],
  clashes: {
    favourite_url_unique: { property: 'url', message: 'This page is already one of your favourites' },
  },
})
