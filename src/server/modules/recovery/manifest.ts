import { restoreApi as api } from '#contracts/recovery.ts'
import { handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { AT_SITE, staying } from '#platform/records/transfer-part.ts'
import { isRestoreUnfinished } from './latest.ts'
import { personalData } from './personal-data.ts'
import { exportDifferences, listDifferences } from './read-differences.ts'
import { listHolds } from './read-holds.ts'
import { readRestore } from './read-restore.ts'
import { releaseOne, releaseReported } from './release.ts'
import { secureRestores } from './secure.ts'
import { blockFob, settleMessages, skipInvoiceNumbers } from './staff-actions.ts'

const readStanding = handleWaiting(api.standing, async ({ platform: { transactions, clock } }) => ({
  isUnfinished: await transactions.readAcrossClients('recovery', (db) =>
    isRestoreUnfinished(db, clock.now().toISOString()),
  ),
}))

export const recoveryManifest: Manifest = {
  name: 'recovery',
  personalData,
  prepare: secureRestores,
  handlers: [
    handleWaiting(api.get, async ({ platform: { transactions, clock } }) => ({
      restore: await transactions.readAcrossClients('recovery', (db) =>
        readRestore(db, clock.now().toISOString()),
      ),
    })),
    { ...readStanding, isPassive: true },
    handleWaiting(api.fobs, listDifferences),
    exportDifferences,
    handleWaiting(api.blockFob, blockFob),
    handleWaiting(api.controllers, listHolds),
    handleWaiting(api.release, releaseReported),
    handleWaiting(api.releaseOne, releaseOne),
    handleWaiting(api.settleMessages, settleMessages),
    handleWaiting(api.skipInvoiceNumbers, skipInvoiceNumbers),
  ],
  transfer: {
    ...staying('list_hold', 'list_difference', 'held_block'),
    checks: [
      {
        kind: 'blocks',
        title: 'Controllers whose lists are held after a restore',
        outcome: 'Release them first, on the page "After a restore".',
        query: `select name from controller where controller_id in (select controller_id from list_hold where ${AT_SITE})`,
      },
    ],
  },
}
