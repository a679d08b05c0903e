import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm'
import type { CartLine, PricedCart, PricedLine } from '#contracts/cart.ts'
import { formatMoney, MAX_TOTAL, totalsOf } from '#domain/shop/money.ts'
import type { PartKind, TypeData } from '#domain/shop/parts.ts'
import { isAnyOf } from '#platform/database/columns.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { invalid } from '#platform/errors.ts'
import { clientPartPrice, partNumber } from '#schema/catalogue.ts'

type PricedPart = typeof partNumber.$inferSelect & { price: number }

/** Joins a part to the client's own price, which `PRICE` then prefers. */
export const isPriceFor = (clientId: string): SQL | undefined =>
  and(eq(clientPartPrice.partNumberId, partNumber.partNumberId), eq(clientPartPrice.clientId, clientId))
export const PRICE = sql<number>`coalesce(${clientPartPrice.price}, ${partNumber.listPrice})`

export function readPricedParts({ db, clientId }: ClientWork, where: SQL | undefined): Promise<PricedPart[]> {
  return db
    .select({ ...getTableColumns(partNumber), price: PRICE })
    .from(partNumber)
    .leftJoin(clientPartPrice, isPriceFor(clientId))
    .where(where)
    .orderBy(partNumber.code)
}

function misfitOf(kind: PartKind, data: TypeData | null): string | false {
  if (kind === 'hosting') return !(data && 'siteId' in data) && 'Hosting must name a site'
  if (kind === 'badge') return !(data && 'badgeDesignId' in data) && 'Badges must name a design and people'
  return data !== null && 'Only hosting and badges take these details'
}

function obstacleTo({ lines, unsold, total }: Omit<PricedCart, 'obstacle'>): string | null {
  const [gone] = unsold
  if (gone) return `${gone.name ?? 'A part'} is no longer sold. Remove it from your cart`
  const changed = lines.find((line) => line.previousPrice !== null)
  if (changed) return `The price of ${changed.name} is now ${formatMoney(changed.unitPrice)}. Check your cart`
  return total > MAX_TOTAL ? `One order can come to at most ${formatMoney(MAX_TOTAL)}` : null
}

/** The only pricing there is. Whoever places an order must refuse a cart that has an obstacle. */
export async function priceLines(work: ClientWork, wanted: readonly CartLine[]): Promise<PricedCart> {
  const ids = wanted.map((line) => line.partNumberId)
  const parts = await readPricedParts(work, isAnyOf(partNumber.partNumberId, ids))
  const lines: PricedLine[] = []
  const unsold: PricedCart['unsold'] = []

  for (const [index, { partNumberId, quantity, typeData = null, unitPrice }] of wanted.entries()) {
    const part = parts.find((it) => it.partNumberId === partNumberId)
    if (!part?.isOnSale) {
      unsold.push({ index, partNumberId, name: part?.name ?? null })
      continue
    }
    const { code, name, kind, deviceType, units, pictureId, price, vatRate } = part
    const misfit = misfitOf(kind, typeData)
    if (misfit) throw invalid(`lines.${index}.typeData`, misfit)
    const previousPrice = unitPrice === undefined || unitPrice === price ? null : unitPrice
    const described = { partNumberId, code, name, kind, deviceType, units, pictureId }
    lines.push({ index, ...described, typeData, quantity, unitPrice: price, vatRate, previousPrice })
  }

  const cart = { lines, unsold, ...totalsOf(lines) }
  return { ...cart, obstacle: obstacleTo(cart) }
}
