import { randomUUID } from 'node:crypto'
import { or } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import { type stockCredentialApi as api, INVALID_TOKEN_TRANSFER, type Receipt } from '#contracts/stockroom.ts'
import { isEightHexDigits, tidyHex } from '#domain/identifiers/keycode.ts'
import { NOT_A_UDN } from '#domain/identifiers/udn.ts'
import { insertFobs, removeFobs } from '#modules/credentials/index.ts'
import { isAnyOf, isAnyTextOf } from '#platform/database/columns.ts'
import type { WaitingContext } from '#platform/http/handler.ts'
import { fob } from '#schema/credentials.ts'
import { stockFob } from '#schema/stock.ts'
import { type Movement, recordCustody, type StockWork } from './custody.ts'
import { transferTo } from './destinations.ts'
import { keycodesInUse } from './fob-stock.ts'
import { LISTED_TWICE, repeatFinder, requireAll, requireWholeClient, UDN_IN_USE, udnsInUse } from './rules.ts'

/** All that is true of a fob whoever has it. Its reference, look-ups, PIN and custom values are one client's. */
interface Credential {
  keycode: string
  udn: string | null
}

async function add(
  work: StockWork,
  credentials: readonly Credential[],
  movement: Omit<Movement, 'kind'>,
): Promise<void> {
  const rows = credentials.map(({ keycode, udn }) => ({ fobId: randomUUID(), keycode, udn }))
  await insertFobs(work, rows)
  const items = rows.map(({ keycode }) => ({ identifier: keycode }))
  await recordCustody(work, { kind: 'credential', ...movement }, items)
}

/** Receives those that it can, and says why not of the others. */
export async function receiveCredentials(
  work: StockWork,
  { credentials, note }: ParsedInputOf<typeof api.receive>,
): Promise<Receipt> {
  requireWholeClient(work)
  const given = credentials.map((it) => ({
    keycode: tidyHex(it.keycode),
    udn: tidyHex(it.udn ?? '') || null,
  }))
  const takenUdns = await udnsInUse(
    work,
    given.flatMap(({ udn }) => udn ?? []),
  )
  const takenKeycodes = await keycodesInUse(work, given)

  const [isRepeatKeycode, isRepeatUdn] = [repeatFinder(), repeatFinder()]
  function problemWith({ keycode, udn }: Credential): string | null {
    if (!isEightHexDigits(keycode)) return 'Keycode is not 8 digit hex number'
    if (udn && !isEightHexDigits(udn)) return NOT_A_UDN
    if (takenKeycodes.has(keycode)) return 'Keycode is a duplicate'
    if (udn && takenUdns.has(udn)) return UDN_IN_USE
    return isRepeatKeycode(keycode) || (udn && isRepeatUdn(udn)) ? LISTED_TWICE : null
  }
  const results = given.map((it) => ({ identifier: it.keycode, problem: problemWith(it) }))
  const received = given.filter((_, index) => results[index]?.problem === null)
  await add(work, received, { action: 'received', note })
  return { results }
}

/** Takes them all out of the client, in the order given, or refuses them all. */
async function takeAway(
  work: StockWork,
  given: readonly string[],
  movement: Omit<Movement, 'kind'>,
  headline?: string,
): Promise<Credential[]> {
  requireWholeClient(work)
  const identifiers = given.map(tidyHex)
  // Whoever is activating one of them finishes first, and is then seen to have used it.
  const held = await work.db
    .select({ fobId: fob.fobId, keycode: fob.keycode, udn: fob.udn })
    .from(fob)
    .where(or(isAnyTextOf(fob.keycode, identifiers), isAnyTextOf(fob.udn, identifiers)))
    .orderBy(fob.fobId)
    .for('update')
  const fobIds = held.map(({ fobId }) => fobId)
  const unused = await work.db.select().from(stockFob).where(isAnyOf(stockFob.fobId, fobIds))
  const inStock = new Map(unused.map((row) => [row.fobId, row]))
  const byKeycode = new Map(held.map(({ keycode, fobId }) => [keycode, fobId]))
  const byUdn = new Map(held.map(({ udn, fobId }) => [udn, fobId]))
  const chosen = identifiers.map((it) => byKeycode.get(it) ?? byUdn.get(it))

  const isRepeat = repeatFinder()
  const problems = chosen.map((fobId) => {
    if (!fobId) return 'No fob has this keycode or UDN'
    if (isRepeat(fobId)) return LISTED_TWICE
    return inStock.has(fobId) ? null : 'It is not in stock, as it has been used or set aside'
  })
  requireAll('identifiers', problems, headline)

  const rows = chosen.flatMap((fobId) => inStock.get(fobId ?? '') ?? [])
  await removeFobs(
    work,
    rows.map(({ fobId }) => fobId),
  )
  const items = rows.map(({ keycode }) => ({ identifier: keycode }))
  await recordCustody(work, { kind: 'credential', ...movement }, items)
  return rows.map(({ keycode, udn }) => ({ keycode, udn }))
}

/** For a sale: takes out the unused fobs that have one of these as their keycode or UDN, and gives them. */
export async function releaseCredentials(
  work: StockWork,
  identifiers: readonly string[],
  sale: Pick<Movement, 'otherClientName' | 'note'>,
): Promise<Credential[]> {
  const held = await work.db
    .select()
    .from(stockFob)
    .where(or(isAnyTextOf(stockFob.keycode, identifiers), isAnyTextOf(stockFob.udn, identifiers)))
  const keycodes = held.map(({ keycode }) => keycode)
  return takeAway(work, keycodes, { action: 'transferred-out', ...sale })
}

export function transferCredentials(
  context: WaitingContext,
  { destinationClientId, identifiers, note }: ParsedInputOf<typeof api.transfer>,
): Promise<{ count: number }> {
  return transferTo(context, destinationClientId, {
    send: (work, otherClientName) =>
      takeAway(
        work,
        identifiers,
        { action: 'transferred-out', otherClientName, note },
        INVALID_TOKEN_TRANSFER,
      ),
    // Clashes are looked for last, so nobody can ask after another client's keycodes without really sending it fobs.
    async receive(work, otherClientName, credentials) {
      const taken = await keycodesInUse(work, credentials)
      const problems = credentials.map(({ keycode }) =>
        taken.has(keycode) ? 'Keycode is a duplicate at the destination' : null,
      )
      requireAll('identifiers', problems, INVALID_TOKEN_TRANSFER)
      await add(work, credentials, { action: 'transferred-in', otherClientName, note })
    },
  })
}

export async function writeOffCredentials(
  work: StockWork,
  { identifiers, reason }: ParsedInputOf<typeof api.writeOff>,
): Promise<{ count: number }> {
  return { count: (await takeAway(work, identifiers, { action: 'written-off', note: reason })).length }
}
