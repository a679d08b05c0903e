import { cartApi } from '#contracts/cart.ts'
import { partApi, partCategoryApi, partPriceApi, shopApi } from '#contracts/catalogue.ts'
import { formatVatRate } from '#domain/shop/money.ts'
import { PART_KIND_LABELS } from '#domain/shop/parts.ts'
import { asStaff } from '#modules/identity/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { createCategory, deleteCategory, listCategories, readCategory, renameCategory } from './categories.ts'
import { createPrice, deletePrice, listPrices, updatePrice } from './part-prices.ts'
import { readPicture, replacePicture, uploadPicture } from './pictures.ts'
import { priceLines } from './price-lines.ts'
import { listParts, listShopCategories, listShopParts, readPart, readShopPart } from './read-parts.ts'
import { partSource } from './search-source.ts'
import { createPart, deletePart, updatePart, usageOfPart } from './write-parts.ts'

export const catalogueManifest: Manifest = {
  name: 'catalogue',
  searchSources: [partSource],
  personalData: impersonal(null, 'client_part_price', 'part_category', 'part_number'),
  transfer: staying('client_part_price'),
  handlers: [
    handle(cartApi.price, (context, { lines }) => priceLines(context, lines)),
    handle(shopApi.list, listShopParts),
    handle(shopApi.get, readShopPart),
    handle(shopApi.categories, listShopCategories),
    handleWaiting(shopApi.picture, readPicture),

    handle(partApi.list, listParts),
    handleExport(partApi.list, listParts, {
      title: 'Catalogue',
      entity: 'part_number',
      columns: {
        Code: (it) => it.code,
        Name: (it) => it.name,
        Category: (it) => it.categoryName,
        Kind: (it) => PART_KIND_LABELS[it.kind],
        'List price (£)': (it) => it.listPrice / 100,
        VAT: (it) => formatVatRate(it.vatRate),
        'On sale': (it) => it.isOnSale,
      },
    }),
    handle(partApi.get, readPart),
    handleWaiting(
      partApi.create,
      asStaff(async (work, input) => readPart(work, await createPart(work, input))),
    ),
    handleWaiting(
      partApi.update,
      asStaff(async (work, input) => readPart(work, await updatePart(work, input))),
    ),
    handleWaiting(partApi.usage, asStaff(usageOfPart)),
    handleWaiting(partApi.remove, asStaff(deletePart)),
    handleWaiting(partApi.setPicture, uploadPicture),
    handleWaiting(partApi.removePicture, asStaff(replacePicture)),

    handle(partCategoryApi.list, listCategories),
    handle(partCategoryApi.get, readCategory),
    handleWaiting(partCategoryApi.create, asStaff(createCategory)),
    handleWaiting(partCategoryApi.update, asStaff(renameCategory)),
    handleWaiting(partCategoryApi.remove, asStaff(deleteCategory)),

    handleWaiting(partPriceApi.list, asStaff(listPrices)),
    handleWaiting(partPriceApi.create, createPrice),
    handleWaiting(partPriceApi.update, updatePrice),
    handleWaiting(partPriceApi.remove, deletePrice),
  ],
}
