import { randomUUID } from 'node:crypto'
import { and, desc, eq } from 'drizzle-orm'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import type { Page } from '#contracts/core/lists.ts'
import {
  type ImportProgress,
  type ImportRun,
  type ImportSummary,
  importProgressed,
} from '#contracts/imports.ts'
import { takeTurn } from '#platform/database/take-turn.ts'
import { conflict, Invalid, Refused } from '#platform/errors.ts'
import type { Context, WaitingContext } from '#platform/http/handler.ts'
import { published } from '#platform/live/signals.ts'
import type { OnProgress } from '#platform/pacing.ts'
import { tidyText } from '#platform/spreadsheets/sheet.ts'
import { importRun } from '#schema/imports.ts'

const HEARTBEAT_MS = 1000
const SILENT_FOR_MS = 60_000
const HISTORY_LENGTH = 10
const INTERRUPTED = 'The server stopped before the import had finished. Nothing was saved'
const UNEXPECTED = 'Something went wrong. Nothing was saved'

/** The stretch of the progress bar that each stage has. What is left is for the commit. */
const SPANS = { reading: [0, 10], checking: [10, 30], saving: [30, 99] } as const

type RunValues = Partial<typeof importRun.$inferInsert>

const doneCount = ({ db }: Context): Promise<number> => db.$count(importRun, eq(importRun.state, 'done'))

/** An import that is under way. It goes on if its caller hangs up, and its row tells them how it ended. */
export class Run {
  readonly importId: string
  readonly #context: WaitingContext
  readonly #fileName: string
  #progress: ImportProgress
  #doneBefore = 0

  constructor(context: WaitingContext, uploadName: string, importId: string = randomUUID()) {
    this.importId = importId
    this.#context = context
    this.#fileName = tidyText(uploadName.slice(0, NAME_LENGTH))
    this.#progress = { importId, stage: 'reading', percent: 0 }
  }

  /** Records the run, keeps its row fresh while `work` goes on, and records why if it fails. */
  async perform<T>(subject: string, work: () => Promise<T>): Promise<T> {
    await this.#context.transaction((context) => this.#begin(context, subject))
    let beat: Promise<void> | undefined
    const heartbeat = setInterval(() => {
      beat ??= this.#record({}).finally(() => {
        beat = undefined
      })
    }, HEARTBEAT_MS)
    try {
      return await work()
    } catch (error) {
      await this.#record({ state: 'failed', failure: causeOf(error) })
      throw error
    } finally {
      clearInterval(heartbeat)
      await beat
    }
  }

  progressOf(stage: ImportProgress['stage']): OnProgress {
    const { platform, actor } = this.#context
    const [from, to] = SPANS[stage]
    return (fraction) => {
      const percent = Math.floor(from + (to - from) * fraction)
      if (percent <= this.#progress.percent && stage === this.#progress.stage) return
      this.#progress = { importId: this.importId, stage, percent }
      // The heartbeat reaches other instances, but on the embedded database it waits behind the save.
      const { topic, event } = importProgressed
      const audience = { clientId: actor.clientId, userId: actor.userId }
      platform.signals.tellHere(published, { ...audience, topic, event, payload: this.#progress })
    }
  }

  /** Saves everything in one transaction, together with the outcome and its audit entry. */
  commit(subject: string, summary: ImportSummary, save: (context: Context) => Promise<void>): Promise<void> {
    return this.#context.transaction(async (context) => {
      await takeTurn(context, 'import')
      // No index would stop two imports from each adding the same person by name.
      if ((await doneCount(context)) !== this.#doneBefore) {
        throw conflict(
          'Another import finished while this one was being checked. Nothing was saved; try again',
        )
      }
      await save(context)
      this.#progress = { importId: this.importId, stage: 'saving', percent: 100 }
      await this.#write(context, { state: 'done', summary })
      context.audit({
        entity: 'import_run',
        action: 'import',
        recordId: this.importId,
        label: this.#fileName,
        after: { subject, ...summary },
      })
    })
  }

  async #begin(context: Context, subject: string): Promise<void> {
    const { db, clientId, actor, now } = context
    const values = { clientId, userId: actor.userId, subject, fileName: this.#fileName }
    const added = await db
      .insert(importRun)
      .values({ ...values, ...this.#progress, state: 'running', startedAt: now, heardAt: now })
      .onConflictDoNothing()
      .returning()
    if (added.length === 0) throw conflict('This import has already been started')
    this.#doneBefore = await doneCount(context)
  }

  async #record(values: RunValues): Promise<void> {
    const { transaction, platform } = this.#context
    await transaction((context) => this.#write(context, values)).catch((err: unknown) =>
      platform.log.warn({ err }, "Could not record an import's progress"),
    )
  }

  async #write(context: Context, values: RunValues): Promise<void> {
    const { stage, percent } = this.#progress
    await context.db
      .update(importRun)
      .set({ stage, percent, heardAt: context.now, ...values })
      .where(and(eq(importRun.importId, this.importId), eq(importRun.state, 'running')))
    context.publish(importProgressed, this.#progress, { userId: context.actor.userId })
  }
}

function causeOf(error: unknown): string {
  if (error instanceof Invalid) return error.problems[0]?.message ?? UNEXPECTED
  return error instanceof Refused ? error.message : UNEXPECTED
}

export async function listRuns(
  { db, actor, now }: Context,
  subject: string,
  importId: string | undefined,
): Promise<Page<ImportRun>> {
  const isWanted = and(
    eq(importRun.userId, actor.userId),
    eq(importRun.subject, subject),
    importId ? eq(importRun.importId, importId) : undefined,
  )
  const rows = await db
    .select()
    .from(importRun)
    .where(isWanted)
    .orderBy(desc(importRun.startedAt))
    .limit(HISTORY_LENGTH)
  const datums = rows.map(({ clientId: _client, userId: _user, subject: _subject, heardAt, ...run }) => {
    const isCutOff = run.state === 'running' && Date.parse(now) - Date.parse(heardAt) > SILENT_FOR_MS
    return isCutOff ? { ...run, state: 'failed' as const, failure: INTERRUPTED } : run
  })
  return { datums, totalCount: await db.$count(importRun, isWanted) }
}
