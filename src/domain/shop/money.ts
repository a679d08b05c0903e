// Amounts are whole pence, and VAT rates are hundredths of a per cent.

export const STANDARD_VAT_RATE = 2000
export const MAX_VAT_RATE = 10_000
export const MAX_PRICE = 10_000_000
/** The most that one card payment can be. */
export const MAX_TOTAL = 99_999_999

interface Charge {
  quantity: number
  /** Before VAT. */
  unitPrice: number
  vatRate: number
}

export interface Totals {
  net: number
  vat: number
  total: number
  /** The highest rate first. */
  vatByRate: { vatRate: number; net: number; vat: number }[]
}

/** Rounded half up. */
export function vatOn(net: number, vatRate: number): number {
  return Number((BigInt(net) * BigInt(vatRate) + 5000n) / 10_000n)
}

/** VAT is rounded once for each rate, and never for a line. */
export function totalsOf(charges: readonly Charge[]): Totals {
  const nets = new Map<number, number>()
  for (const { quantity, unitPrice, vatRate } of charges)
    nets.set(vatRate, (nets.get(vatRate) ?? 0) + quantity * unitPrice)

  const vatByRate = [...nets]
    .sort(([a], [b]) => b - a)
    .map(([vatRate, net]) => ({ vatRate, net, vat: vatOn(net, vatRate) }))
  const net = vatByRate.reduce((sum, it) => sum + it.net, 0)
  const vat = vatByRate.reduce((sum, it) => sum + it.vat, 0)
  return { net, vat, total: net + vat, vatByRate }
}

const POUNDS = new Intl.NumberFormat('en-GB', { style: 'currency', currency: 'GBP' })

/** "£1,234.50". */
export function formatMoney(pence: number): string {
  return POUNDS.format(pence / 100)
}

/** "20%", "17.5%". */
export function formatVatRate(vatRate: number): string {
  return `${vatRate / 100}%`
}

/** As a form shows an amount for editing: "1234.50". */
export function poundsOf(pence: number): string {
  return (pence / 100).toFixed(2)
}

/** A comma must mark thousands, so that "12,50" is never taken for 1,250. */
const DECIMAL = /^(?=\.?\d)(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d{0,2}))?$/

function readHundredths(typed: string, most: number): number | undefined {
  const [, whole, fraction = ''] = DECIMAL.exec(typed.trim()) ?? []
  if (whole === undefined) return undefined
  const hundredths = Number(whole.replaceAll(',', '') + fraction.padEnd(2, '0'))
  return hundredths <= most ? hundredths : undefined
}

/** The pence in a price as people type it: "12", "£1,200.5". Nothing if it is no price. */
export function readPounds(typed: string): number | undefined {
  return readHundredths(typed.replace(/^\s*£/, ''), MAX_PRICE)
}

/** "20", "17.5%". */
export function readVatRate(typed: string): number | undefined {
  return readHundredths(typed.replace(/%\s*$/, ''), MAX_VAT_RATE)
}
