import { type SQL, sql } from 'drizzle-orm'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { type Person, personApi } from '#contracts/people.ts'
import { customHeadingOf } from '#contracts/person-imports.ts'
import { type CustomValues, formatCustomValue } from '#domain/custom-values.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { definitionsOf } from '#modules/custom-fields/index.ts'
import { uuidArray } from '#platform/database/columns.ts'
import type { Context } from '#platform/http/handler.ts'
import { type Columns, handleExport } from '#platform/records/export-list.ts'
import { listPeople } from './read-people.ts'

// The file holds what the importer reads, in the way that it reads it, so that importing it again changes nothing.

interface HeldFob {
  keycode: string
  reference: string | null
  status: string
  home: string | null
  customValues: CustomValues
}

/** A type and not an interface, as only that can describe a row of a query. */
type Holdings = { personId: string; fobs: HeldFob[] | null; groups: string[] | null; ownHome: string | null }
type Line = Person & { fob: HeldFob | undefined; groups: string[] }

const firstAreaWhere = (condition: SQL): SQL => sql`(
  select full_name from activation join area using (area_id) where ${condition} order by is_primary desc, date_added limit 1)`

/** With its parent's name, or with a bare slash at the top, where another group shares its name. */
const GROUP_NAME = sql`case
  when exists (select from "group" other where lower(other.name) = lower(joined.name) and other.group_id <> joined.group_id)
  then ltrim(concat((select name from "group" where group_id = joined.parent_group_id), ${AREA_SEPARATOR}::text)) || joined.name
  else joined.name end`

async function holdingsOf({ db, actor }: Context, people: Person[]): Promise<Map<string, Holdings>> {
  const { rows } = await db.execute<Holdings>(sql`
    select listed.id as "personId", ${firstAreaWhere(sql`activation.person_id = listed.id`)} as "ownHome",
      (select json_agg(json_build_object('keycode', keycode, 'reference', reference, 'status', status,
          'customValues', custom_values, 'home', ${firstAreaWhere(sql`activation.fob_id = fob.fob_id`)}) order by keycode)
        from fob where person_id = listed.id and keycode is not null and ${actor.permissions.has('FOB_READ')}) as fobs,
      (select json_agg(${GROUP_NAME} order by joined.name)
        from activation join "group" joined using (group_id) where person_id = listed.id) as groups
    from unnest(${uuidArray(people.map(({ personId }) => personId))}) listed (id)`)
  return new Map(rows.map((row) => [row.personId, row]))
}

/** A line for each fob that has a keycode, and one for someone who has none. */
async function listLines(context: Context, query: ParsedInputOf<typeof personApi.list>): Promise<Page<Line>> {
  const { datums, totalCount } = await listPeople(context, query)
  const holdings = await holdingsOf(context, datums)
  const lines = datums.flatMap((person) => {
    const held = holdings.get(person.personId)
    return (held?.fobs ?? [undefined]).map((fob) => ({
      ...person,
      fob,
      groups: held?.groups ?? [],
      homeName: fob ? (fob.home ?? held?.ownHome ?? null) : person.homeName,
    }))
  })
  return { datums: lines, totalCount }
}

const FOB_COLUMNS: Columns<Line> = {
  'Keycode (hex)': (it) => it.fob?.keycode,
  Reference: (it) => it.fob?.reference,
  Status: (it) => it.fob?.status,
}

async function moreColumns(context: Context): Promise<Columns<Line>> {
  const { permissions } = context.actor
  const seesFobs = permissions.has('FOB_READ')
  const columns: Columns<Line> = seesFobs ? { ...FOB_COLUMNS } : {}
  if (permissions.has('GROUP_READ'))
    columns.Groups = ({ groups }) => groups.join(groups.some((name) => /[;|]/.test(name)) ? '\n' : '; ')

  for (const field of await definitionsOf(context)) {
    const { customFieldId, objectType, dataType } = field
    if (objectType !== 'person' && !(objectType === 'fob' && seesFobs)) continue
    columns[customHeadingOf(field)] = (it) => {
      const value = (objectType === 'fob' ? it.fob : it)?.customValues[customFieldId]
      return typeof value === 'number' ? value : formatCustomValue(dataType, value)
    }
  }
  return { ...columns, 'Lintel ID': (it) => it.personId }
}

export const exportPeople = handleExport(personApi.list, listLines, {
  title: 'People',
  entity: 'person',
  columns: {
    Title: (it) => it.title,
    'First name': (it) => it.firstName,
    Surname: (it) => it.surname,
    Home: (it) => it.homeName,
    Company: (it) => it.company,
    Department: (it) => it.department,
    'E-mail': (it) => it.email,
    Mobile: (it) => it.mobile && formatPhoneNumber(it.mobile),
    Phone: (it) => it.phone && formatPhoneNumber(it.phone),
    'Valid from': (it) => it.validFrom && formatLocalDate(it.validFrom),
    'Valid to': (it) => it.validTo && formatLocalDate(it.validTo),
    'Owning site': (it) => it.siteName,
    'Belongs to': (it) => it.belongsTo,
    'External ID': (it) => it.externalId,
  },
  moreColumns,
})
