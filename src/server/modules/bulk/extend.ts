import { Temporal } from 'temporal-polyfill'
import type { bulkApi } from '#contracts/bulk.ts'
import type { BulkOutcome } from '#contracts/core/bulk.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { endMinute, isLocalDate, type LocalDate } from '#domain/time/validity.ts'
import { updateFobs } from '#modules/credentials/index.ts'
import { updatePeople } from '#modules/people/index.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import type { Context } from '#platform/http/handler.ts'
import { person } from '#schema/people.ts'
import { applyToBatch, type LockedFob, lockFobs, lockPeople } from './batch.ts'

type Request = ParsedInputOf<typeof bulkApi.extendFobs>

/** A fob's new last day, and which of the two dates fall short of it. */
type Extending = LockedFob & { until: LocalDate | null; movesOwn: boolean; movesHolders: boolean }

const endsBefore = (a: LocalDate | null, b: LocalDate | null): boolean => endMinute(a) < endMinute(b)

/** Moves whichever date would stop each fob first, its own or its holder's, or both. It shortens nothing. */
export async function extendFobs(context: Context, request: Request): Promise<BulkOutcome> {
  if (!request.until === !request.months) throw invalid('until', 'Give either a date or a number of months')
  const { rows, refused } = await lockFobs(context, request.fobIds)
  const personIds = rows.flatMap(({ personId }) => personId ?? [])
  const holders = context.actor.permissions.has('PERSON_EDIT')
    ? (await lockPeople(context, personIds)).rows
    : []
  const editable = new Set<string | null>(holders.map(({ id }) => id))
  const holderEnds = await context.wholeClient((whole) => readEnds(whole, personIds))
  const planned = rows.map((row) => planFor(row, holderEnds.get(row.personId) ?? null, request))

  return applyToBatch(
    { rows: planned, refused },
    {
      skipRefused: request.skipRefused,
      judge({ until, movesOwn, movesHolders, personId }) {
        if (until && !isLocalDate(until)) return { reason: 'It would end too far in the future' }
        if (movesHolders && !editable.has(personId))
          return { reason: "Its holder's end date would stop it sooner, and you cannot change that" }
        return movesOwn || movesHolders ? 'change' : 'leave'
      },
      async write(changing) {
        const own = changing.filter(({ movesOwn }) => movesOwn)
        await updateFobs(
          context,
          own.map((before) => ({ before, changes: { validTo: before.until } })),
        )
        const latest = latestByHolder(changing.filter(({ movesHolders }) => movesHolders))
        const moving = holders.filter(({ id }) => latest.has(id))
        await updatePeople(
          context,
          moving.map((before) => ({ before, changes: { validTo: latest.get(before.id) } })),
        )
      },
    },
  )
}

async function readEnds(
  { db }: ClientWork,
  personIds: string[],
): Promise<Map<string | null, LocalDate | null>> {
  const { personId, validTo } = person
  const rows = await db.select({ personId, validTo }).from(person).where(isAnyOf(personId, personIds))
  return new Map(rows.map((row) => [row.personId, row.validTo]))
}

function planFor(row: LockedFob, holdersEnd: LocalDate | null, request: Request): Extending {
  const end = endsBefore(holdersEnd, row.validTo) ? holdersEnd : row.validTo
  const until = request.until ?? (end && addMonths(end, request.months ?? 0))
  return {
    ...row,
    until,
    movesOwn: endsBefore(row.validTo, until),
    movesHolders: endsBefore(holdersEnd, until),
  }
}

/** It keeps the time of day, and 31 January becomes the last day of February. */
function addMonths(date: LocalDate, months: number): LocalDate {
  return Temporal.PlainDate.from(date.slice(0, 10)).add({ months }).toString() + date.slice(10)
}

function latestByHolder(fobs: readonly Extending[]): Map<string | null, LocalDate | null> {
  const latest = new Map<string | null, LocalDate | null>()
  for (const { personId, until } of fobs) {
    const soFar = latest.get(personId)
    if (!soFar || endsBefore(soFar, until)) latest.set(personId, until)
  }
  return latest
}
