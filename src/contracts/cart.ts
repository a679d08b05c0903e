import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { PART_KINDS } from '#domain/shop/parts.ts'
import { endpoint } from './core/endpoint.ts'
import { id } from './core/fields.ts'

export const MAX_CART_LINES = 100
export const MAX_QUANTITY = 10_000

export const partKind = z.enum(PART_KINDS)
export const quantity = z.int().min(1).max(MAX_QUANTITY)

const hostingData = z.strictObject({ siteId: id })
const badgeData = z.strictObject({
  badgeDesignId: id,
  personIds: z.array(id).min(1).max(MAX_QUANTITY),
})
const typeData = z.union([hostingData, badgeData])

export const cartLine = z.object({
  partNumberId: id,
  quantity,
  /** For hosting and badges. */
  typeData: typeData.nullish(),
  /** The price that the buyer was shown, in pence. It is only compared with the real one, and never charged. */
  unitPrice: z.int().min(0).optional(),
})
export type CartLine = z.infer<typeof cartLine>
export const cartLines = z.array(cartLine).max(MAX_CART_LINES)

/** In pence. A VAT rate is in hundredths of a per cent. */
export const totals = z.object({
  net: z.int(),
  vat: z.int(),
  total: z.int(),
  vatByRate: z.array(z.object({ vatRate: z.int(), net: z.int(), vat: z.int() })),
})

const pricedLine = z.object({
  /** Its place among the lines that were sent. */
  index: z.int(),
  partNumberId: id,
  code: z.string(),
  name: z.string(),
  kind: partKind,
  deviceType: z.enum(DEVICE_TYPE_NAMES).nullable(),
  units: z.int(),
  pictureId: id.nullable(),
  typeData: typeData.nullable(),
  quantity: z.int(),
  unitPrice: z.int(),
  vatRate: z.int(),
  /** The price that the buyer was shown, if that was another. */
  previousPrice: z.int().nullable(),
})
export type PricedLine = z.infer<typeof pricedLine>

const pricedCart = totals.extend({
  lines: z.array(pricedLine),
  /** What is withdrawn or deleted. It is left out of the lines and the totals. */
  unsold: z.array(z.object({ index: z.int(), partNumberId: id, name: z.string().nullable() })),
  /** Why it cannot be ordered as it stands. */
  obstacle: z.string().nullable(),
})
export type PricedCart = z.infer<typeof pricedCart>

export const cartApi = {
  price: endpoint({
    method: 'POST',
    path: '/cart/price',
    summary: 'Price a cart for the client, and say which prices have changed and what is no longer sold',
    access: 'SHOPORDER_ADD',
    input: z.strictObject({ lines: cartLines }),
    output: pricedCart,
  }),
}
