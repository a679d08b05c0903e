import { eq, or, sql } from 'drizzle-orm'
import type { Notice } from '#domain/notice-boards/programme.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { noticeMessage as message, noticePublication as publication } from '#schema/notice-messages.ts'

interface Placed {
  /** None, for a board that has yet to be saved. */
  digitalNoticeBoardId: string | undefined
  /** The ids from its site down to its own area. */
  path: readonly string[]
  messageOrder: readonly string[]
}

interface Posting {
  notice: Notice
  /** The board itself, the areas that it is in, or both. */
  targetIds: string[]
}

/** Reads what is published to these boards in one statement, and returns how to ask for each one's, in its order. */
export async function loadPostings(
  { db }: ClientWork,
  boards: readonly Placed[],
): Promise<(board: Placed) => Posting[]> {
  const boardIds = boards.flatMap((it) => it.digitalNoticeBoardId ?? [])
  const areaIds = [...new Set(boards.flatMap((it) => it.path))]
  const rows = await db
    .select({
      notice: {
        noticeMessageId: message.noticeMessageId,
        title: message.title,
        text: message.text,
        textColour: message.textColour,
        backgroundColour: message.backgroundColour,
        pictureId: message.pictureId,
        validFrom: message.validFrom,
        validTo: message.validTo,
        periods: message.periods,
        sticky: message.sticky,
      },
      targetIds: sql<
        string[]
      >`json_agg(coalesce(${publication.digitalNoticeBoardId}, ${publication.areaId}))`,
    })
    .from(message)
    .innerJoin(publication, eq(publication.noticeMessageId, message.noticeMessageId))
    .where(or(isAnyOf(publication.digitalNoticeBoardId, boardIds), isAnyOf(publication.areaId, areaIds)))
    .groupBy(message.noticeMessageId, message.clientId)
    .orderBy(message.createdAt, message.title)
  const oldestFirst = rows.map(({ notice, targetIds }) => ({ notice, targets: new Set(targetIds) }))

  return ({ digitalNoticeBoardId, path, messageOrder }) => {
    const reach = digitalNoticeBoardId ? [digitalNoticeBoardId, ...path] : path
    const places = new Map(messageOrder.map((id, place) => [id, place]))
    const placeOf = ({ notice }: Posting): number => places.get(notice.noticeMessageId) ?? messageOrder.length
    return oldestFirst
      .map(({ notice, targets }) => ({ notice, targetIds: reach.filter((id) => targets.has(id)) }))
      .filter(({ targetIds }) => targetIds.length > 0)
      .toSorted((a, b) => placeOf(a) - placeOf(b))
  }
}
