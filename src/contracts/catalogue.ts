import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { formatMoney, MAX_PRICE, MAX_VAT_RATE } from '#domain/shop/money.ts'
import { partKind } from './cart.ts'
import { download, endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, flag, id, name, notes, recordStamps, text, usage, version } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

const MAX_UNITS = 1000
const CODE_LENGTH = 40
export const PART_PICTURE_MEGABYTES = 10
export const INVALID_PART_PRICE = 'The client part price must be valid'
export const INVALID_LIST_PRICE = `List price must be an amount from £0.00 to ${formatMoney(MAX_PRICE)}`

const deviceType = z.enum(DEVICE_TYPE_NAMES)
const pence = (message: string): z.ZodInt => z.int(message).min(0, message).max(MAX_PRICE, message)
const partKey = z.object({ partNumberId: id })
const categoryKey = z.object({ partCategoryId: id })
const staff = { access: 'KMSUSER_USER' } as const

/** Prices are in pence, before VAT. */
const described = z.object({
  partNumberId: id,
  code: z.string(),
  name: z.string(),
  description: z.string().nullable(),
  partCategoryId: id.nullable(),
  categoryName: z.string().nullable(),
  kind: partKind,
  deviceType: deviceType.nullable(),
  /** How many fobs, credits or months of hosting one of it is. */
  units: z.int(),
  listPrice: z.int(),
  /** In hundredths of a per cent. */
  vatRate: z.int(),
  isOnSale: z.boolean(),
  /** It changes with the picture. */
  pictureId: id.nullable(),
})

const shopPart = described.extend({ /** What this client pays. */ price: z.int() })
export type ShopPart = z.infer<typeof shopPart>

const part = described.extend(recordStamps)
export type Part = z.infer<typeof part>

const category = z.object({ partCategoryId: id, name: z.string(), partCount: z.int(), ...recordStamps })
export type PartCategory = z.infer<typeof category>

const partPrice = z.object({
  clientPartPriceId: id,
  clientId: id,
  clientName: z.string(),
  partNumberId: id,
  code: z.string(),
  partName: z.string(),
  listPrice: z.int(),
  price: z.int(),
  version: z.int(),
})
export type PartPrice = z.infer<typeof partPrice>

const partFilters = { partCategoryId: id.optional(), kind: partKind.optional() }

export const shopApi = {
  list: endpoint({
    method: 'GET',
    path: '/shop/part',
    summary: "List the parts on sale, at the client's prices",
    access: 'SHOPORDER_ADD',
    input: listQuery(['category', 'name', 'price']).extend(partFilters),
    output: pageOf(shopPart),
  }),
  get: endpoint({
    method: 'GET',
    path: '/shop/part/{partNumberId}',
    summary: "Read one part, at the client's price",
    access: 'SHOPORDER_ADD',
    input: partKey,
    output: shopPart,
  }),
  categories: endpoint({
    method: 'GET',
    path: '/shop/category',
    summary: 'List the categories that have something on sale',
    access: 'SHOPORDER_ADD',
    input: noInput,
    output: z.array(category.pick({ partCategoryId: true, name: true })),
  }),
  picture: endpoint({
    method: 'GET',
    path: '/partnumber/{partNumberId}/picture',
    summary: "Fetch a part's picture",
    access: 'user',
    input: partKey,
    output: download,
  }),
}

const partFields = z.strictObject({
  code: text.min(1).max(CODE_LENGTH),
  name,
  description: clearable(notes),
  partCategoryId: clearable(id),
  listPrice: pence(INVALID_LIST_PRICE),
  vatRate: z.int().min(0).max(MAX_VAT_RATE),
  isOnSale: z.boolean().optional(),
})

export const partApi = {
  list: endpoint({
    ...staff,
    method: 'GET',
    path: '/partnumber',
    summary: 'List each part in the catalogue',
    input: listQuery(['code', 'name', 'listPrice']).extend({ ...partFilters, isOnSale: flag.optional() }),
    output: pageOf(part),
  }),
  get: endpoint({
    ...staff,
    method: 'GET',
    path: '/partnumber/{partNumberId}',
    summary: 'Read one part',
    input: partKey,
    output: part,
  }),
  create: endpoint({
    ...staff,
    method: 'POST',
    path: '/partnumber',
    summary: 'Create one part. Its kind, type of device and units never change, as carts may hold it',
    input: partFields.extend({
      kind: partKind,
      deviceType: clearable(deviceType),
      units: z.int().min(1).max(MAX_UNITS).default(1),
    }),
    output: part,
    status: 201,
  }),
  update: endpoint({
    ...staff,
    method: 'PATCH',
    path: '/partnumber/{partNumberId}',
    summary: 'Change the given fields of one part',
    input: partFields.partial().extend({ partNumberId: id, version }),
    output: part,
  }),
  usage: endpoint({
    ...staff,
    method: 'GET',
    path: '/partnumber/{partNumberId}/usage',
    summary: 'List what keeps one part from being deleted',
    input: partKey,
    output: usage,
  }),
  remove: endpoint({
    ...staff,
    method: 'DELETE',
    path: '/partnumber/{partNumberId}',
    summary: 'Delete one part that has never been ordered',
    input: partKey,
    output: noOutput,
  }),
  setPicture: endpoint({
    ...staff,
    method: 'PUT',
    path: '/partnumber/{partNumberId}/picture',
    summary: "Replace a part's picture with a JPEG, PNG, WebP or BMP",
    upload: { maxMegabytes: PART_PICTURE_MEGABYTES },
    input: partKey,
    output: noOutput,
  }),
  removePicture: endpoint({
    ...staff,
    method: 'DELETE',
    path: '/partnumber/{partNumberId}/picture',
    summary: "Remove a part's picture",
    input: partKey,
    output: noOutput,
  }),
}

export const partCategoryApi = {
  list: endpoint({
    ...staff,
    method: 'GET',
    path: '/partcategory',
    summary: 'List each category of parts',
    input: listQuery(['name']),
    output: pageOf(category),
  }),
  get: endpoint({
    ...staff,
    method: 'GET',
    path: '/partcategory/{partCategoryId}',
    summary: 'Read one category of parts',
    input: categoryKey,
    output: category,
  }),
  create: endpoint({
    ...staff,
    method: 'POST',
    path: '/partcategory',
    summary: 'Create one category of parts',
    input: z.strictObject({ name }),
    output: category,
    status: 201,
  }),
  update: endpoint({
    ...staff,
    method: 'PATCH',
    path: '/partcategory/{partCategoryId}',
    summary: 'Rename one category of parts',
    input: z.strictObject({ partCategoryId: id, name, version }),
    output: category,
  }),
  remove: endpoint({
    ...staff,
    method: 'DELETE',
    path: '/partcategory/{partCategoryId}',
    summary: 'Delete one category that has no parts',
    input: categoryKey,
    output: noOutput,
  }),
}

const pricing = { access: ['KMSUSER_USER', 'CLIENT_EDIT'] } as const

export const partPriceApi = {
  list: endpoint({
    method: 'GET',
    path: '/clientpartprice',
    summary: 'List the prices that clients pay in place of list prices',
    access: ['KMSUSER_USER', 'CLIENT_READ'],
    input: listQuery(['code', 'clientName', 'price']).extend({
      clientId: id.optional(),
      partNumberId: id.optional(),
    }),
    output: pageOf(partPrice),
  }),
  create: endpoint({
    ...pricing,
    method: 'POST',
    path: '/client/{clientId}/part-price',
    summary: 'Give a client its own price for a part',
    input: z.strictObject({ clientId: id, partNumberId: id, price: pence(INVALID_PART_PRICE) }),
    output: partPrice,
    status: 201,
  }),
  update: endpoint({
    ...pricing,
    method: 'PATCH',
    path: '/client/{clientId}/part-price/{clientPartPriceId}',
    summary: "Change a client's own price for a part",
    input: z.strictObject({ clientId: id, clientPartPriceId: id, price: pence(INVALID_PART_PRICE), version }),
    output: partPrice,
  }),
  remove: endpoint({
    ...pricing,
    method: 'DELETE',
    path: '/client/{clientId}/part-price/{clientPartPriceId}',
    summary: 'Put a client back on the list price for a part',
    input: z.object({ clientId: id, clientPartPriceId: id }),
    output: noOutput,
  }),
}
