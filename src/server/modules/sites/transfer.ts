import { NEW_CUSTOM_VALUES } from '#modules/custom-fields/index.ts'
import {
  AT_SITE,
  goes,
  namedBy,
  SITE,
  sharedRecord,
  type TransferPart,
} from '#platform/records/transfer-part.ts'

export const transfer: TransferPart = {
  tables: {
    area_type: sharedRecord('area_type', {
      label: 'Area types',
      rows: namedBy('area', 'area_type_id'),
      after: ['area'],
      alike: ['can_be_primary', 'can_have_doors', 'can_have_tokens'],
      set: { sub_area_type_ids: 'array(select new_id from carried where id = any(sub_area_type_ids))' },
    }),
    area: {
      label: 'Areas',
      key: 'area_id',
      rows: AT_SITE,
      renames: { column: 'name', among: 'parent_area_id is null' },
      set: {
        full_name: `coalesce((select new_name || substr(area.full_name, length(site.name) + 1)
          from carried join area site on site.area_id = id where id = ${SITE}), full_name)`,
        external_id: 'null',
        custom_values: NEW_CUSTOM_VALUES,
        // So that the new owner's history of access begins here.
        created_at: 'change_time()',
      },
    },
  },
  checks: [
    {
      kind: 'ends',
      title: 'Areas and people with an external ID',
      outcome: "Each arrives with none, as the new owner's systems may use the same ID for something else.",
      query: `select full_name as name from area where ${AT_SITE} and external_id is not null
        union all select name from person where ${goes('person_id')} and external_id is not null`,
    },
  ],
  after: [
    // The new owner's own types must allow the tree as it stands.
    `update area_type set sub_area_type_ids = sub_area_type_ids || needed.ids, version = version + 1
    from (
      select parent.area_type_id, array_agg(distinct child.area_type_id) as ids
      from area child join area parent on parent.area_id = child.parent_area_id
      join area_type type on type.area_type_id = parent.area_type_id
      where child.${AT_SITE} and child.area_type_id <> all(type.sub_area_type_ids) group by 1) needed
    where area_type.area_type_id = needed.area_type_id`,
  ],
}
