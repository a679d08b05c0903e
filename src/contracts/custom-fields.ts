import * as z from 'zod'
import { DATA_TYPES, type DataType } from '#domain/custom-values.ts'
import { endpoint } from './core/endpoint.ts'
import { id, name, recordStamps, rights } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'

export const OBJECT_TYPES = ['person', 'fob', 'area', 'door'] as const
export type ObjectType = (typeof OBJECT_TYPES)[number]
const objectType = z.enum(OBJECT_TYPES)

/** For each kind of record. */
export const MOST_CUSTOM_FIELDS = 50
const MOST_CHOICES = 100

export const OBJECT_NOUNS: Record<ObjectType, [one: string, many: string]> = {
  person: ['person', 'people'],
  fob: ['fob', 'fobs'],
  area: ['area', 'areas'],
  door: ['door', 'doors'],
}

export const DATA_TYPE_LABELS: Record<DataType, string> = {
  text: 'Text',
  number: 'Number',
  date: 'Date',
  boolean: 'Yes or no',
  choice: 'Choice from a list',
}

const definition = z.object({
  customFieldId: id,
  name: z.string(),
  objectType,
  dataType: z.enum(DATA_TYPES),
  choices: z.array(z.string()),
  required: z.boolean(),
  showInTable: z.boolean(),
  showInTile: z.boolean(),
  /** It may be shown on badges and in the holder's own app. */
  public: z.boolean(),
})
export type FieldDefinition = z.infer<typeof definition>

export const customField = definition.extend({ ...recordStamps, can: rights })
export type CustomField = z.infer<typeof customField>

export const customFieldApi = {
  ...resource({
    path: '/customfield',
    noun: 'custom field',
    permission: 'CUSTOMFIELD',
    idKey: 'customFieldId',
    query: listQuery(['objectType', 'name', 'createdAt']).extend({ objectType: objectType.optional() }),
    fields: {
      name,
      dataType: z.enum(DATA_TYPES),
      choices: z.array(name).max(MOST_CHOICES).optional(),
      required: z.boolean().optional(),
      showInTable: z.boolean().optional(),
      showInTile: z.boolean().optional(),
      public: z.boolean().optional(),
    },
    fixed: { objectType },
    record: customField,
  }),
  definitions: endpoint({
    method: 'GET',
    path: '/customfield/definitions',
    summary:
      'List the custom fields of every kind of record that the user may read, in the order of its form',
    access: 'user',
    alsoForKeys: true,
    input: z.object({}),
    output: z.array(definition),
  }),
  coverage: endpoint({
    method: 'GET',
    path: '/customfield/coverage',
    summary:
      "Count the client's records of one kind that have a value for a custom field, and those that lack one",
    access: 'CUSTOMFIELD_READ',
    input: z.object({ objectType, customFieldId: id.optional() }),
    output: z.object({ filled: z.int(), lacking: z.int() }),
  }),
}
