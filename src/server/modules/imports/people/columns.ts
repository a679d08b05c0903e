import type { FieldDefinition } from '#contracts/custom-fields.ts'
import {
  type BuiltInField,
  customHeadingOf,
  PERSON_IMPORT_FIELDS,
  type PersonImportField,
  REPEATING_PERSON_FIELDS,
} from '#contracts/person-imports.ts'
import { readKeycode } from '#domain/identifiers/keycode-formats.ts'
import type { FieldDescription, Subject } from '../subject.ts'

type Field = BuiltInField

function field(name: Field, headings: string, example?: string, help?: string): FieldDescription {
  return {
    label: PERSON_IMPORT_FIELDS[name],
    headings: headings.split(', '),
    repeats: REPEATING_PERSON_FIELDS.includes(name),
    ...(example && help && { template: { example, help } }),
  }
}

const FOB_NUMBERS = 'fob no, card no, token no, tag no, key no, badge no'

const FIELDS: Record<Field, FieldDescription> = {
  firstName: field(
    'firstName',
    'forename, forenames, first names, given name, christian name, first',
    'Ada',
    'Needed for a new person. Leave both names blank for a spare fob.',
  ),
  surname: field(
    'surname',
    'last name, family name, second name, last',
    'Okafor',
    'Needed for a new person.',
  ),
  fullName: field(
    'fullName',
    'name, resident name, tenant name, employee name, staff name, cardholder name, resident, tenant, cardholder, holder, person',
  ),
  title: field('title', 'salutation'),
  email: field('email', 'e-mail address, mail', 'ada@example.org', 'No two people can share one.'),
  mobile: field(
    'mobile',
    'mobile no, mobile phone, mobile phone no, mobile tel, mob, cell, cell phone',
    '07700 900123',
    'Read as British unless it starts with a country code.',
  ),
  phone: field('phone', 'phone no, telephone, telephone no, tel, tel no, landline, home phone, contact no'),
  company: field('company', 'company name, organisation, organization, employer'),
  department: field('department', 'dept, team'),
  site: field('site', 'site name, estate, scheme, development'),
  block: field('block', 'block name, building, building name'),
  area: field(
    'area',
    'flat, flat no, apartment, apartment no, apt, unit, unit no, room, room no, dwelling, home, location',
    'Mill Estate / Alder House / Flat 1',
    'Where they live. The fob opens the doors on the way there.',
  ),
  groups: field(
    'groups',
    'group, access group, access groups, user group, user groups, access level, access levels',
    'Cleaners; Caretakers',
    'Groups that the person joins, with a semicolon between them.',
  ),
  keycode: field(
    'keycode',
    `keycodes, fob keycode, fob code, card code, token code, hex, csn, uid, card uid, access card, ${FOB_NUMBERS}, fob id, card id, token id, fob, fobs, card, token, tag, credential`,
    '1EA68671',
    'Eight hex digits. For a second fob, add a row with the same name and area.',
  ),
  facilityCode: field('facilityCode', 'facility, site code, fc'),
  reference: field(
    'reference',
    `fob reference, fob ref, token reference, card reference, ref, label, fob label, ${FOB_NUMBERS}`,
    'Blue 12',
    'The label on the fob. No two fobs can share one.',
  ),
  pin: field(
    'pin',
    'pin code, pin no, passcode',
    '0123',
    '4 to 8 digits, for doors that ask for a PIN with the fob.',
  ),
  status: field('status', 'fob status, card status, token status, active, enabled'),
  validFrom: field(
    'validFrom',
    'start date, access start date, activation date, active from, from date, date from, tenancy start, tenancy starts, tenancy start date, start, starts, from',
    '03/04/2027',
    'The first day. Blank means at once.',
  ),
  validTo: field(
    'validTo',
    'valid until, expiry, expiry date, expires, expiration, expiration date, end date, access end date, active to, to date, date to, tenancy end, tenancy ends, tenancy end date, end, ends, until, to',
    '30/06/2027',
    'The last day. Blank means no end.',
  ),
  personId: field('personId', 'lintel id'),
}

const SHAPES: [Field, (text: string) => boolean][] = [
  ['keycode', (text) => 'keycode' in readKeycode(text, 'hex')],
  ['email', (text) => /^\S+@\S+$/.test(text)],
  ['mobile', (text) => /^(07|\+44 ?7)[\d ]{9,12}$/.test(text)],
  ['area', (text) => /^(flat|room|apt|apartment) | \/ /i.test(text)],
]

export const PEOPLE: Subject<PersonImportField> = {
  name: 'person',
  fields: FIELDS,

  suggest(samples, taken) {
    const [found] = SHAPES.find(([, fits]) => samples.every(fits)) ?? []
    return found && !taken.has(found) ? found : null
  },

  lacks(fields) {
    const hasName = fields.has('fullName') || (fields.has('firstName') && fields.has('surname'))
    if (hasName || fields.has('keycode') || fields.has('email')) return undefined
    return 'A column of keycodes, or columns of first names and surnames, are needed'
  },
}

export const keyOf = ({ customFieldId }: FieldDefinition): `custom:${string}` => `custom:${customFieldId}`

const EXAMPLES = { text: '', number: '12', date: '30/06/2027', boolean: 'Yes', choice: '' }

/** With the client's own custom fields. */
export function peopleWith(
  customFields: readonly FieldDefinition[],
  subject = PEOPLE,
): Subject<PersonImportField> {
  const fields = { ...subject.fields }
  for (const custom of customFields) {
    const { dataType, choices } = custom
    const help = dataType === 'choice' ? `One of: ${choices.join(', ')}.` : 'One of your custom fields.'
    const template = { example: choices[0] ?? EXAMPLES[dataType], help }
    fields[keyOf(custom)] = { label: customHeadingOf(custom), headings: [], isExact: true, template }
  }
  return { ...subject, fields }
}
