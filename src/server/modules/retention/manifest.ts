import { retentionApi as api } from '#contracts/retention.ts'
import { DEFAULT_PERIODS } from '#domain/history/retention.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { retention } from '#schema/retention.ts'
import { previewPurge } from './preview.ts'
import { purgeHistory } from './purge.ts'
import { changePeriods, endOfGrace, liftHold, placeHold, present, readSettings } from './settings.ts'

export const retentionManifest: Manifest = {
  name: 'retention',
  personalData: impersonal('PRIVACY_RETAIN', 'retention'),
  transfer: staying('retention'),
  handlers: [
    handle(api.get, async (context) => present(await readSettings(context), context.now)),
    handle(api.update, async (context, input) => present(await changePeriods(context, input), context.now)),
    handleWaiting(api.preview, previewPurge),
    handle(api.hold, async (context, input) => present(await placeHold(context, input), context.now)),
    handle(api.release, async (context) => present(await liftHold(context), context.now)),
  ],
  jobs: [purgeHistory],
  async defaults({ db, clientId }) {
    await db.insert(retention).values({ clientId, ...DEFAULT_PERIODS })
  },
  // A hold that was placed since the backup is lost with the rest.
  async afterRestore({ db, now }) {
    await db.update(retention).set({ purgesFrom: endOfGrace(now) })
  },
}
