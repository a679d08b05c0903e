import { and, eq, isNull, or, type SQL, sql } from 'drizzle-orm'
import { insertFobs, updateFobs } from '#modules/credentials/index.ts'
import { isAnyOf, isAnyTextOf, naturalOrder, uuidArray } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { fob } from '#schema/credentials.ts'
import { stockFob } from '#schema/stock.ts'
import { handoverTo, type Place, recordCustody, recordFromInstaller, type StockWork } from './custody.ts'

export type StockFob = {
  fobId: string
  keycode: string
  reference: string | null
  /** It is in the stock of the installer who is asking, and comes to this client if it is issued. */
  isInstallers: boolean
}

/** A fob from `findFobStock`, with the reference that it is to have and where it goes. */
interface Issue extends StockFob {
  reference: string
  placeName: string
}

/** Across the whole client. */
export async function keycodesInUse(
  work: ClientWork,
  among: readonly { keycode: string }[],
): Promise<Set<string | null>> {
  const keycodes = among.map(({ keycode }) => keycode)
  const rows = await work.wholeClient(({ db }) =>
    db.select({ keycode: fob.keycode }).from(fob).where(isAnyTextOf(fob.keycode, keycodes)),
  )
  return new Set(rows.map(({ keycode }) => keycode))
}

function isDrawableAt({ siteIds }: ClientWork, siteId: string): SQL | undefined {
  return or(eq(stockFob.siteId, siteId), siteIds ? undefined : isNull(stockFob.siteId))
}

/** The fobs that a site may draw, in the order of their names: the client's own, and then its installer's. */
export async function findFobStock(work: ClientWork, siteId: string): Promise<StockFob[]> {
  const { fobId, keycode, reference } = stockFob
  const own = await work.wholeClient(({ db }) =>
    db
      .select({ fobId, keycode, reference, isInstallers: sql<boolean>`false` })
      .from(stockFob)
      .where(isDrawableAt(work, siteId))
      .orderBy(naturalOrder(sql`coalesce(${reference}, ${keycode})`)),
  )
  const { rows: installers } = await work.db.execute<StockFob>(sql`
    select fob_id as "fobId", keycode, null as reference, true as "isInstallers" from installer_fobs() order by keycode`)
  const taken = await keycodesInUse(work, installers)
  return [...own, ...installers.filter((it) => !taken.has(it.keycode))]
}

/** Gives fobs from stock their site and their references. The caller activates them. */
export async function issueFobs(work: StockWork, site: Place, issues: readonly Issue[]): Promise<void> {
  const [own, installers] = [issues.filter((it) => !it.isInstallers), issues.filter((it) => it.isInstallers)]
  await drawOwn(work, site, own)
  if (installers.length > 0) await drawInstallers(work, site, installers)
  const items = issues.map((it) => ({ identifier: it.keycode, place: { ...site, name: it.placeName } }))
  await recordCustody(work, { kind: 'credential', action: 'issued' }, items)
}

function requireCount(found: readonly unknown[], issues: readonly Issue[]): void {
  if (found.length < issues.length)
    throw conflict('Someone else has just issued one of these fobs. Nothing was saved')
}

async function drawOwn(work: StockWork, { siteId }: Place, issues: readonly Issue[]): Promise<void> {
  const references = new Map(issues.map(({ fobId, reference }) => [fobId, reference]))
  const ids = [...references.keys()]
  const rows = await work.db
    .select()
    .from(fob)
    .where(isAnyOf(fob.fobId, ids))
    .orderBy(fob.fobId)
    .for('no key update')
  const isStill = and(isAnyOf(stockFob.fobId, ids), isDrawableAt(work, siteId))
  requireCount(await work.wholeClient(({ db }) => db.select().from(stockFob).where(isStill)), issues)
  await updateFobs(
    work,
    rows.map((before) => ({ before, changes: { siteId, reference: references.get(before.fobId) } })),
  )
}

async function drawInstallers(work: StockWork, site: Place, issues: readonly Issue[]): Promise<void> {
  const ids = uuidArray(issues.map(({ fobId }) => fobId))
  const { rows } = await work.db.execute<{ keycode: string; udn: string | null }>(
    sql`select * from take_installer_fobs(${ids}, ${handoverTo(work, site)})`,
  )
  requireCount(rows, issues)
  const udns = new Map(rows.map(({ keycode, udn }) => [keycode, udn]))
  await insertFobs(
    work,
    issues.map(({ fobId, keycode, reference }) => ({
      fobId,
      keycode,
      reference,
      udn: udns.get(keycode),
      siteId: site.siteId,
    })),
  )
  await recordFromInstaller(
    work,
    'credential',
    issues.map(({ keycode }) => ({ identifier: keycode, place: site })),
  )
}
