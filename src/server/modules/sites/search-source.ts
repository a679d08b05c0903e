import { sql } from 'drizzle-orm'
import { describedBy, pathTo, type SearchSource } from '#platform/records/search-source.ts'
import { area } from '#schema/sites.ts'

export const areaSource: SearchSource = {
  type: 'Area',
  table: area,
  name: area.name,
  place: area.searchText,
  indexed: [area.name, area.searchText],
  show: () => ({
    url: pathTo('/administration/area', area.areaId),
    type: sql`(select name from area_type where area_type_id = ${area.areaTypeId})`,
    description: describedBy(
      sql`(select full_name from area parent where parent.area_id = ${area.parentAreaId})`,
      sql`replace(${area.address}, e'\n', ', ')`,
    ),
  }),
}
