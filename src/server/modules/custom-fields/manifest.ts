import { eq } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import {
  customFieldApi as api,
  type CustomField,
  DATA_TYPE_LABELS,
  OBJECT_NOUNS,
  type ObjectType,
} from '#contracts/custom-fields.ts'
import type { Permission } from '#contracts/permissions.ts'
import { capitalise } from '#domain/words.ts'
import { naturalOrder } from '#platform/database/columns.ts'
import { rightsOver } from '#platform/http/actor.ts'
import { type Context, handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listPage, mapPage, searchIn } from '#platform/records/list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { findRow } from '#platform/records/references.ts'
import { customField } from '#schema/custom-fields.ts'
import { coverageOf } from './stored-values.ts'
import { transfer } from './transfer.ts'
import { definitionsOf } from './values.ts'
import {
  type CustomFieldRow,
  createCustomField,
  customFields,
  deleteCustomField,
  updateCustomField,
} from './write-fields.ts'

const TO_READ: Record<ObjectType, Permission> = {
  person: 'PERSON_READ',
  fob: 'FOB_READ',
  area: 'AREA_READ',
  door: 'DOOR_READ',
}

function present({ actor }: Context, { clientId: _client, ...row }: CustomFieldRow): CustomField {
  return { ...row, can: rightsOver(actor, 'CUSTOMFIELD', null) }
}

async function listCustomFields(
  context: Context,
  query: ParsedInputOf<typeof api.list>,
): Promise<Page<CustomField>> {
  const byName = naturalOrder(customField.name)
  const page = await listPage(context.db, query, {
    select: context.db.select().from(customField).$dynamic(),
    table: customField,
    filters: [
      searchIn(query.query, customField.name),
      query.objectType && eq(customField.objectType, query.objectType),
    ],
    sorts: { objectType: [customField.objectType, byName], name: byName, createdAt: customField.createdAt },
    id: customField.customFieldId,
  })
  return mapPage(page, (row) => present(context, row))
}

export const customFieldsManifest: Manifest = {
  name: 'custom-fields',
  personalData: impersonal('CUSTOMFIELD_READ', 'custom_field'),
  transfer,
  handlers: [
    handle(api.list, listCustomFields),
    handleExport(api.list, listCustomFields, {
      title: 'Custom fields',
      entity: 'custom_field',
      columns: {
        Name: (it) => it.name,
        For: (it) => capitalise(OBJECT_NOUNS[it.objectType][1]),
        Type: (it) => DATA_TYPE_LABELS[it.dataType],
        Choices: (it) => it.choices.join('; '),
        Required: (it) => it.required,
        'Show in table': (it) => it.showInTable,
        'Show in tile': (it) => it.showInTile,
        Public: (it) => it.public,
      },
    }),
    handle(api.get, async (context, { customFieldId }) =>
      present(context, await findRow(context, customField, customFieldId)),
    ),
    handle(api.create, async (context, input) => present(context, await createCustomField(context, input))),
    handle(api.update, async (context, input) => present(context, await updateCustomField(context, input))),
    handle(api.usage, (context, { customFieldId }) => customFields.usage(context, customFieldId)),
    handle(api.remove, deleteCustomField),
    handle(api.coverage, coverageOf),
    handle(api.definitions, async (context) =>
      (await definitionsOf(context))
        .filter(({ objectType }) => context.actor.permissions.has(TO_READ[objectType]))
        .map(({ clientId: _client, version: _version, createdAt: _createdAt, ...definition }) => definition),
    ),
  ],
}
