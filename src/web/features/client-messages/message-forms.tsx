import { Checkbox, Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { clientMessageApi } from '#contracts/client-messages.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { DeleteForm } from '#kit/form/delete-form.tsx'
import { type Chosen, idsOf, RecordsPicker } from '#kit/form/records-picker.tsx'
import { RouteForm } from '#kit/form/route-form.tsx'
import { type Fields, useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { messageCrumbs, toMessage } from './message-actions.ts'

export function CreateMessage(): ReactNode {
  const { totalCount } = useLoaded(clientMessageApi.audience, { per_page: 1 })
  const form = useApiForm(clientMessageApi.create, {
    initialValues: { subject: '', body: '', toEveryone: false, recipientIds: [] as Chosen[] },
    toInput: (values) => ({ ...values, recipientIds: values.toEveryone ? [] : idsOf(values.recipientIds) }),
  })
  return (
    <RouteForm
      form={form}
      title="Send a message"
      description="It waits in each client's menu until one of its users acknowledges it."
      crumbs={messageCrumbs()}
      submitLabel="Send message"
      success="Message sent"
      next={({ clientMessageId }) => toMessage(clientMessageId)}
    >
      {totalCount === 0 && (
        <Warning>
          There is nobody to write to. The provider writes to its clients, and an installer to its customers,
          each from its own account.
        </Warning>
      )}
      {totalCount > 1 && (
        <Checkbox
          label={`To all ${countOf(totalCount, 'client')}`}
          {...form.getInputProps('toEveryone', { type: 'checkbox' })}
        />
      )}
      {!form.values.toEveryone && (
        <RecordsPicker
          label="To"
          withAsterisk
          endpoint={clientMessageApi.audience}
          describe={({ clientId, name }) => ({ value: clientId, label: name })}
          {...form.getInputProps('recipientIds')}
        />
      )}
      <TextFields form={form} />
    </RouteForm>
  )
}

export function EditMessage({ clientMessageId }: { clientMessageId: string }): ReactNode {
  const message = useLoaded(clientMessageApi.get, { clientMessageId })
  const { subject, body, version } = message
  const form = useApiForm(clientMessageApi.update, {
    initialValues: { subject, body, version },
    toInput: (values) => ({ ...values, clientMessageId }),
  })
  return (
    <RouteForm
      form={form}
      title="Edit the message"
      description="Those who have acknowledged it will be asked to again."
      crumbs={messageCrumbs(message)}
      success="Message saved"
    >
      <TextFields form={form} />
    </RouteForm>
  )
}

export function DeleteMessage({ clientMessageId }: { clientMessageId: string }): ReactNode {
  const message = useLoaded(clientMessageApi.get, { clientMessageId })
  return (
    <DeleteForm
      api={clientMessageApi}
      input={{ clientMessageId }}
      name={message.subject}
      crumbs={messageCrumbs(message)}
    >
      It will be withdrawn from everyone that it was sent to.
    </DeleteForm>
  )
}

function TextFields({ form }: { form: Fields<{ subject: string; body: string }> }): ReactNode {
  return (
    <>
      <TextInput label="Subject" withAsterisk autoComplete="off" {...form.getInputProps('subject')} />
      <Textarea
        label="Message"
        withAsterisk
        autosize
        minRows={5}
        maxRows={16}
        {...form.getInputProps('body')}
      />
    </>
  )
}
