import { Group, MultiSelect, Radio, TextInput } from '@mantine/core'
import { type ReactNode, useState } from 'react'
import { MESSAGE_KINDS, type MessageKind, WEBHOOK_TYPES } from '#contracts/webhook-types.ts'
import { type Webhook, webhookApi } from '#contracts/webhooks.ts'
import { SitesPicker } from '#features/areas/public/area-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { NameInput } from '#kit/form/name-input.tsx'
import { idsOf } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { NewSecret } from './dialogs.tsx'
import { toWebhook, webhookCrumbs } from './webhook-actions.tsx'

const KIND_LABELS: Record<MessageKind, string> = {
  alarm: 'Alarms',
  event: 'Events',
  change: 'Changes to records',
}

function valuesOf(webhook?: Webhook) {
  return {
    name: webhook?.name ?? '',
    url: webhook?.url ?? '',
    types: webhook?.types ?? [],
    reach: webhook?.sites ? 'some' : 'all',
    siteIds: webhook?.sites?.map(({ siteId, name }) => ({ value: siteId, label: name })) ?? [],
  }
}
type Values = ReturnType<typeof valuesOf>

const inputOf = ({ reach, siteIds, ...values }: Values) => ({
  ...values,
  siteIds: reach === 'some' ? idsOf(siteIds) : null,
})

function WebhookFields({ form }: { form: Fields<Values> }): ReactNode {
  const can = useCan()
  const offered = MESSAGE_KINDS.map((kind) => ({
    group: KIND_LABELS[kind],
    items: Object.entries(WEBHOOK_TYPES)
      .filter(([, type]) => type.kind === kind)
      .map(([value, { label, needs }]) => ({ value, label, disabled: !can(needs) })),
  }))
  return (
    <>
      <NameInput {...form.getInputProps('name')} />
      <TextInput
        label="Address"
        description="Where messages are posted. It must be public, and start with https://"
        withAsterisk
        inputMode="url"
        autoCapitalize="none"
        spellCheck={false}
        {...form.getInputProps('url')}
      />
      <MultiSelect
        label="Sends"
        description="Events and alarms name the people that they concern."
        placeholder="Search"
        withAsterisk
        searchable
        hidePickedOptions
        nothingFoundMessage="Nothing found"
        data={offered}
        {...form.getInputProps('types')}
      />
      <Radio.Group label="From" {...form.getInputProps('reach')}>
        <Group gap="xl" mt={6}>
          <Radio value="all" label="Every site" />
          <Radio value="some" label="Only some sites" disabled={!can('AREA_READ')} />
        </Group>
      </Radio.Group>
      {form.values.reach === 'some' && (
        <SitesPicker
          withAsterisk
          disabled={!can('AREA_READ')}
          description="Changes to people, fobs and groups are sent only if one of these is their owning site."
          {...form.getInputProps('siteIds')}
        />
      )}
    </>
  )
}

export function CreateWebhook(): ReactNode {
  const form = useApiForm(webhookApi.create, { initialValues: valuesOf(), toInput: inputOf })
  return (
    <RouteForm
      form={form}
      title="Add a webhook"
      crumbs={webhookCrumbs()}
      submitLabel="Add webhook"
      success="Webhook added"
      andThen={async ({ secret }) =>
        openDialog('Its signing secret', (close) => <NewSecret secret={secret} close={close} />)
      }
      next={({ webhookId }) => toWebhook(webhookId)}
    >
      <WebhookFields form={form} />
    </RouteForm>
  )
}

export function EditWebhook({ webhookId }: { webhookId: string }): ReactNode {
  const webhook = useLoaded(webhookApi.get, { webhookId })
  const [version] = useState(webhook.version)
  const form = useApiForm(webhookApi.update, {
    initialValues: valuesOf(webhook),
    toInput: (values) => ({ ...inputOf(values), webhookId, version }),
  })
  return (
    <RouteForm
      form={form}
      title={`Edit ${webhook.name}`}
      description="If you change what it sends, or where, it will send with your rights."
      crumbs={webhookCrumbs(webhook)}
      success="Webhook saved"
    >
      <WebhookFields form={form} />
    </RouteForm>
  )
}

export function DeleteWebhook({ webhookId }: { webhookId: string }): ReactNode {
  const webhook = useLoaded(webhookApi.get, { webhookId })
  return (
    <DeleteForm api={webhookApi} input={{ webhookId }} name={webhook.name} crumbs={webhookCrumbs(webhook)}>
      Nothing more will be sent to {new URL(webhook.url).host}. Its log goes with it, and so do any messages
      that are waiting.
    </DeleteForm>
  )
}
