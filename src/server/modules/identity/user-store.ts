import { RecordStore } from '#platform/records/record-store.ts'
import { user } from '#schema/identity.ts'

export const users = new RecordStore(user, {
  label: (row) => row.username,
  secret: ['passwordHash'],
  clashes: { user_username_unique: { property: 'username', message: 'Username is already in use' } },
})
