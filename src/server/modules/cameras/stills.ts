import { and, eq, gt, inArray, or, sql } from 'drizzle-orm'
import type { Moment, StillMessage } from '#contracts/agent-cameras.ts'
import { type Still, stillAttached } from '#contracts/cameras.ts'
import { STILL_ALLOWANCES } from '#domain/cameras/stills.ts'
import { noteView } from '#modules/movement-views/index.ts'
import { addMs, DAY_MS } from '#platform/clock.ts'
import { file } from '#platform/database/tables.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { discardFile, type FileContent, keepFile, type StagedFile } from '#platform/files/files.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { findRow } from '#platform/records/references.ts'
import { event } from '#schema/by-hand/event.ts'
import { cameraDoor, eventStill } from '#schema/cameras.ts'

type Subject = Pick<typeof event.$inferSelect, 'eventId' | 'eventType' | 'siteId' | 'fobId' | 'personId'> & {
  doorId: string
}

/** The events that a still may be attached to: at its camera's doors, without one yet, and within their allowance. */
export async function findSubjects(
  work: ClientWork,
  { cameraId, moments }: StillMessage,
): Promise<Subject[]> {
  const links = await work.db.select().from(cameraDoor).where(eq(cameraDoor.cameraId, cameraId))
  const subjects = new Map<number, Subject>()
  for (const moment of moments) {
    const { doorId, type } = moment
    if (!links.some((link) => link.doorId === doorId)) continue
    const used = await work.db.$count(
      eventStill,
      and(
        eq(eventStill.doorId, doorId),
        eq(eventStill.cameraId, cameraId),
        eq(eventStill.eventType, type),
        gt(eventStill.storedAt, addMs(work.now, -DAY_MS)),
      ),
    )
    if (used >= (STILL_ALLOWANCES[type]?.perDay ?? 0)) continue
    const found = await findEvent(work, cameraId, moment)
    if (found) subjects.set(found.eventId, { ...found, doorId })
  }
  return [...subjects.values()]
}

async function findEvent({ db, now }: ClientWork, cameraId: string, { doorId, type, at }: Moment) {
  const { eventId, eventType, siteId, fobId, personId } = event
  // One whose time could not be believed was placed by when it was received, which is just now.
  const isMisplaced = and(eq(event.clockWrong, true), gt(event.dateTime, addMs(now, -DAY_MS)))
  const [found] = await db
    .select({ eventId, eventType, siteId, fobId, personId })
    .from(event)
    .where(
      and(
        eq(event.doorId, doorId),
        eq(eventType, type),
        eq(event.deviceTime, at),
        or(eq(event.dateTime, at), isMisplaced),
        sql`not exists (select from event_still still
          where still.event_id = event.event_id and still.camera_id = ${cameraId})`,
      ),
    )
    .limit(1)
  return found
}

/** Each event has a file of its own, as that names the person whom it concerns. */
export async function attachStill(
  work: ClientWork,
  { personId, ...subject }: Subject,
  taken: { cameraId: string; cameraName: string; takenAt: string },
  staged: StagedFile,
): Promise<void> {
  const { siteId, eventId } = subject
  const { fileId } = staged
  await keepFile(work, staged, { siteId, ...(personId && { personId }) })
  const added = await work.db
    .insert(eventStill)
    .values({ ...subject, ...taken, fileId, clientId: work.clientId, storedAt: work.now })
    .onConflictDoNothing()
    .returning({ fileId: eventStill.fileId })
  if (added.length === 0) await discardFile(work, fileId)
  else work.publish(stillAttached, { eventId }, { siteId })
}

export async function listStills(
  { db }: ClientWork,
  { eventIds }: { eventIds: number[] },
): Promise<{ datums: Still[] }> {
  const { eventStillId, eventId, cameraName, takenAt } = eventStill
  const datums = await db
    .select({ eventStillId, eventId, cameraName, takenAt })
    .from(eventStill)
    .where(inArray(eventId, eventIds))
    .orderBy(eventId, cameraName)
  return { datums }
}

export async function readStillPicture(
  context: WaitingContext,
  { eventStillId }: { eventStillId: string },
): Promise<FileContent> {
  const { fileId, contentType, personId } = await context.transaction(async (work) =>
    findRow(work, file, (await findRow(work, eventStill, eventStillId)).fileId),
  )
  if (personId) await noteView(context, 'still', [personId])
  return { contentType, body: await context.platform.files.get(fileId) }
}
