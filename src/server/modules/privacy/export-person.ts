import { sql } from 'drizzle-orm'
import type { OutputOf, ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { dataSubjectApi } from '#contracts/privacy.ts'
import { noteView } from '#modules/movement-views/index.ts'
import { notFound } from '#platform/errors.ts'
import { writeZip, type ZipEntry } from '#platform/files/write-zip.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import type { Platform } from '#platform/platform.ts'
import type { Subject } from '#platform/records/personal-part.ts'
import { findRow } from '#platform/records/references.ts'
import { client } from '#schema/clients.ts'
import { historyReader } from './describe-subject.ts'
import { type Entry, loneSection, pageStart, rowOf, SECTION_END, sectionStart } from './person-page.ts'
import { fileNameOf, storedEntry } from './stored-files.ts'
import { findSubject } from './subject.ts'
import { readShapes, type StatedTable, statedTables, walk } from './tables.ts'

type Api = typeof dataSubjectApi.file
type Picture = { fileId: string; contentType: string }

/** Reads one person's sections afresh for each file of their archive, and notes the pictures that they name. */
class Holdings {
  readonly pictures = new Map<string, string>()
  readonly #platform: Platform
  readonly #subject: Subject
  readonly #withStills: boolean

  constructor(platform: Platform, subject: Subject, withStills: boolean) {
    this.#platform = platform
    this.#subject = subject
    this.#withStills = withStills
  }

  async *sections(): AsyncGenerator<{ label: string; chunks: AsyncIterable<Entry[]> }> {
    const shapes = await historyReader(this.#platform)(readShapes)
    // Their own records come before their history.
    const tables = statedTables(this.#platform).toSorted(
      (a, b) => Number(b.name === 'person') - Number(a.name === 'person'),
    )
    for (const table of tables) {
      const key = table.order ?? shapes.find(({ name }) => name === table.name)?.key ?? []
      if (table.label && table.shown) yield { label: table.label, chunks: this.#entries(table, key) }
    }
  }

  async *#entries(
    { name, rows, shown = {}, file, mayShowOthers }: StatedTable,
    key: readonly string[],
  ): AsyncGenerator<Entry[]> {
    if (!rows) return
    const hasPictures = file !== undefined && (this.#withStills || !mayShowOthers)
    const pairs = Object.entries(shown).map(([heading, value]) => sql`${heading}::text, ${sql.raw(value)}`)
    const picture = hasPictures
      ? sql`(select json_build_object('fileId', file_id, 'contentType', content_type) from file stored
          where stored.file_id = ${sql.identifier(name)}.${sql.identifier(file)} limit 1)`
      : sql`null`
    const chunks = walk<[Entry, Picture | null]>(historyReader(this.#platform), {
      from: name,
      where: sql`client_id = ${this.#subject.clientId} and ${rows(this.#subject)}`,
      key,
      value: sql`json_build_array(json_build_object(${sql.join(pairs, sql`, `)}), ${picture})`,
    })
    for await (const chunk of chunks)
      yield chunk.map(([entry, found]) =>
        hasPictures ? { ...entry, Picture: found && this.#keep(found) } : entry,
      )
  }

  #keep(picture: Picture): string {
    const path = `pictures/${fileNameOf(picture)}`
    this.pictures.set(path, picture.fileId)
    return path
  }
}

async function* asPage(holdings: Holdings, heading: Parameters<typeof pageStart>[0]): AsyncGenerator<string> {
  yield pageStart(heading)
  for await (const { label, chunks } of holdings.sections()) {
    let hasBegun = false
    for await (const entries of chunks) {
      const [first = {}] = entries
      if (!hasBegun && entries.length === 1) {
        yield loneSection(label, first)
        break
      }
      if (!hasBegun) yield sectionStart(label, Object.keys(first))
      hasBegun = true
      yield entries.map(rowOf).join('')
    }
    if (hasBegun) yield SECTION_END
  }
}

async function* asJson(holdings: Holdings, heading: object): AsyncGenerator<string> {
  yield `${JSON.stringify(heading).slice(0, -1)},"sections":{`
  let betweenSections = ''
  for await (const { label, chunks } of holdings.sections()) {
    yield `${betweenSections}\n${JSON.stringify(label)}:[`
    betweenSections = ','
    let betweenChunks = ''
    for await (const entries of chunks) {
      yield betweenChunks + entries.map((entry) => `\n${JSON.stringify(entry)}`).join(',')
      betweenChunks = ','
    }
    yield ']'
  }
  yield '\n}}\n'
}

export async function exportPerson(
  context: WaitingContext,
  { personId, stills = false }: ParsedInputOf<Api>,
): Promise<OutputOf<Api>> {
  const { platform, actor, transaction } = context
  if (stills) requirePermission(actor, 'CAMERA_WATCH')
  const subject = await historyReader(platform)((db) => findSubject(db, actor.clientId, personId))
  if (!subject) throw notFound('person')
  await noteView(context, 'personal-data', [personId])
  const heading = await transaction(async (work) => {
    work.audit({ entity: 'person', action: 'export', recordId: personId, personId, label: subject.name })
    return {
      personId,
      name: subject.name,
      heldBy: (await findRow(work, client, actor.clientId)).name,
      madeAt: work.now,
    }
  })

  const holdings = new Holdings(platform, subject, stills)
  async function* entries(): AsyncGenerator<ZipEntry> {
    yield { path: 'read-me.html', content: asPage(holdings, heading) }
    yield { path: 'data.json', content: asJson(holdings, heading) }
    for (const [path, fileId] of holdings.pictures) yield* storedEntry(platform, path, fileId)
  }
  return {
    contentType: 'application/zip',
    fileName: `personal-data-${heading.madeAt.slice(0, 10)}.zip`,
    body: writeZip(entries()),
  }
}
