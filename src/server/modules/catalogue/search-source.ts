import { sql } from 'drizzle-orm'
import { pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { partNumber as part } from '#schema/catalogue.ts'

export const partSource: SearchSource = {
  type: 'Part',
  table: part,
  name: part.name,
  only: part.isOnSale,
  details: sql`${part.name} || ' ' || ${part.code}`,
  show: () => ({ url: pathTo('/shop', part.partNumberId), description: part.code }),
}
