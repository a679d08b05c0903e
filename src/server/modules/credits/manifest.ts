import { creditApi as api } from '#contracts/credits.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { grantCredits } from './grant.ts'
import { personalData } from './personal-data.ts'
import { exportEntries, listEntries, readCredits } from './read-credits.ts'

export const creditsManifest: Manifest = {
  name: 'credits',
  personalData,
  transfer: staying('credit_entry'),
  handlers: [
    handleWaiting(api.get, readCredits),
    handleWaiting(api.list, listEntries),
    exportEntries,
    handleWaiting(api.grant, grantCredits),
  ],
}
