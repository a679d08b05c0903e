export { catalogueManifest } from './manifest.ts'
export { priceLines, readPricedParts } from './price-lines.ts'
