import { Group, NumberInput, Radio } from '@mantine/core'
import type { ReactNode } from 'react'
import { type ApiKey, apiKeyApi, DEFAULT_REQUESTS_A_MINUTE } from '#contracts/api-keys.ts'
import { KEY_PERMISSIONS } from '#contracts/key-access.ts'
import { SitesPicker } from '#features/areas/public/area-picker.tsx'
import { PermissionEditor } from '#features/features/public/permission-editor.tsx'
import { PermissionGrid } from '#features/features/public/permission-grid.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { LocalDateInput } from '#kit/form/local-date-input.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { type Chosen, idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { type NumberValue, textValues, toNumber } from '#kit/form/values.ts'
import { apiKeyCrumbs, toApiKey } from './api-key-actions.tsx'
import { showSecret } from './new-secret.tsx'

function valuesOf(key?: ApiKey) {
  const numbers: Record<'requestsPerMinute', NumberValue> = {
    requestsPerMinute: key?.requestsPerMinute ?? DEFAULT_REQUESTS_A_MINUTE,
  }
  return {
    ...textValues(['name', 'validTo'], key),
    ...numbers,
    permissions: key?.permissions ?? [],
    reach: key?.sites ? 'some' : 'all',
    siteIds: key?.sites?.map(({ siteId, name }): Chosen => ({ value: siteId, label: name })) ?? [],
    version: key?.version,
  }
}
type Values = ReturnType<typeof valuesOf>

function fieldsOf({ name, validTo, permissions, reach, siteIds, requestsPerMinute }: Values) {
  return {
    name,
    validTo,
    permissions,
    siteIds: reach === 'some' ? idsOf(siteIds) : null,
    requestsPerMinute: toNumber(requestsPerMinute) ?? DEFAULT_REQUESTS_A_MINUTE,
  }
}

export function CreateApiKey(): ReactNode {
  const form = useApiForm(apiKeyApi.create, {
    initialValues: valuesOf(),
    toInput: fieldsOf,
    validate: ({ permissions }) => ({
      permissions: permissions.length === 0 && 'Choose at least one permission',
    }),
  })
  return (
    <RouteForm
      form={form}
      wide
      title="Add an API key"
      description="You will own it. It can never do more than you can, and stops if you lose your access."
      crumbs={apiKeyCrumbs()}
      submitLabel="Add API key"
      success="API key added"
      andThen={showSecret}
      next={({ apiKeyId }) => toApiKey(apiKeyId)}
    >
      <KeyFields form={form} />
    </RouteForm>
  )
}

export function EditApiKey({ apiKeyId }: { apiKeyId: string }): ReactNode {
  const key = useLoaded(apiKeyApi.get, { apiKeyId })
  const form = useApiForm(apiKeyApi.update, {
    initialValues: valuesOf(key),
    toInput: (values) => ({ ...fieldsOf(values), apiKeyId, version: values.version }),
  })
  return (
    <RouteForm form={form} wide title={`Edit ${key.name}`} crumbs={apiKeyCrumbs(key)} success="API key saved">
      <KeyFields form={form} />
    </RouteForm>
  )
}

function KeyFields({ form }: { form: Fields<Values> }): ReactNode {
  const can = useCan()
  return (
    <>
      <NameInput
        description="The program that will use it. The audit log shows this."
        {...form.getInputProps('name')}
      />
      <FieldRow>
        <LocalDateInput
          label="Valid to"
          description="Its last day. Blank for no end."
          withoutTime
          {...form.getInputProps('validTo')}
        />
        <NumberInput
          label="Requests a minute"
          description="Past this, the program is told to wait."
          allowNegative={false}
          allowDecimal={false}
          {...form.getInputProps('requestsPerMinute')}
        />
      </FieldRow>
      <Radio.Group label="Where it works" {...form.getInputProps('reach')}>
        <Group mt={6}>
          <Radio value="all" label="Every site" />
          <Radio value="some" label="Only some sites" disabled={!can('AREA_READ')} />
        </Group>
      </Radio.Group>
      {form.values.reach === 'some' && <SitesPicker withAsterisk {...form.getInputProps('siteIds')} />}
      <FieldHeading>Permissions</FieldHeading>
      <PermissionEditor lead="The key can…" outcome={form.values.permissions}>
        <PermissionGrid
          only={KEY_PERMISSIONS}
          whyNot={(permission) => (can(permission) ? undefined : 'you do not have this right')}
          {...form.getInputProps('permissions')}
        />
      </PermissionEditor>
    </>
  )
}
