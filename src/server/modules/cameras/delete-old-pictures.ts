import { and, inArray, isNotNull, lt } from 'drizzle-orm'
import { addMs, HOUR_MS } from '#platform/clock.ts'
import { SYSTEM } from '#platform/database/work.ts'
import { discardFile } from '#platform/files/files.ts'
import { job } from '#platform/jobs/job.ts'
import { type Expiring, isInStretch } from '#platform/records/expiring.ts'
import { cameraFrame, eventStill } from '#schema/cameras.ts'

const STILLS_IN_CHUNK = 25

export const expiringStills: Expiring = {
  kind: 'stills',
  table: eventStill,
  at: eventStill.storedAt,
  what: 'Camera stills',
  purge: (open, stretch) =>
    open.withinClient(stretch.clientId, SYSTEM, async (work) => {
      const old = work.db
        .select({ eventStillId: eventStill.eventStillId })
        .from(eventStill)
        .where(isInStretch(eventStill.storedAt, stretch))
        .limit(STILLS_IN_CHUNK)
      const stills = await work.db.delete(eventStill).where(inArray(eventStill.eventStillId, old)).returning()
      for (const { fileId } of stills) await discardFile(work, fileId)
      return stills.length
    }),
}

/** Those of the live view. */
export const deleteOldPictures = job({
  name: 'delete-old-pictures',
  cron: '41 * * * *',
  async run({ transactions }) {
    await transactions.acrossClients('scheduled-job', ({ db, now }) =>
      db
        .update(cameraFrame)
        .set({ picture: null, takenAt: null })
        .where(and(isNotNull(cameraFrame.picture), lt(cameraFrame.takenAt, addMs(now, -HOUR_MS)))),
    )
  },
})
