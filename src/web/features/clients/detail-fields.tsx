import { Button, CloseButton, Group, Input, Select, Stack, Text, Textarea, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { PlusLg } from 'react-bootstrap-icons'
import { clientApi, MAX_LINKS } from '#contracts/clients.ts'
import { CLIENT_TYPE_LABELS } from '#domain/accounts/client-settings.ts'
import { FieldHeading, FieldRow } from '#kit/form/form.tsx'
import { UniqueInput } from '#kit/form/unique-input.tsx'
import type { Fields } from '#kit/form/use-api-form.ts'
import { optionsOf } from '#kit/form/values.ts'
import type { ClientValues } from './client-values.ts'
import { FREQUENCY_LABELS } from './labels.ts'
import { OTHER_SETTINGS_NOTE } from './settings-sections.tsx'

interface FieldsProps {
  form: Fields<ClientValues>
  clientId?: string
}

export function DetailFields({ form, clientId }: FieldsProps): ReactNode {
  return (
    <>
      <FieldRow>
        <UniqueInput
          form={form}
          name="name"
          label="Name"
          withAsterisk
          data-autofocus
          endpoint={clientApi.validateName}
          input={{ name: form.values.name, clientId }}
        />
        <Select label="Type" data={optionsOf(CLIENT_TYPE_LABELS)} clearable {...form.getInputProps('type')} />
      </FieldRow>
      <FieldRow>
        <TextInput label="E-mail" type="email" autoComplete="off" {...form.getInputProps('email')} />
        <TextInput label="Phone" type="tel" autoComplete="off" {...form.getInputProps('phone')} />
      </FieldRow>
      <Textarea
        label="Bio"
        description="A few words on what it does."
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('bio')}
      />
      <LinkRows form={form} />
    </>
  )
}

function LinkRows({ form }: FieldsProps): ReactNode {
  const { links } = form.values
  return (
    <Stack gap={6} role="group" aria-label="Links">
      <Input.Label labelElement="div" mb={-4}>
        Links
      </Input.Label>
      {links.map((_, index) => (
        <Group key={index} gap="xs" wrap="nowrap" align="flex-start">
          <TextInput
            aria-label={`Link ${index + 1}`}
            placeholder="https://example.org"
            inputMode="url"
            autoComplete="off"
            flex={1}
            {...form.getInputProps(`links.${index}`)}
          />
          {links.length > 1 && (
            <CloseButton
              size={36}
              iconSize={18}
              aria-label={`Remove link ${index + 1}`}
              onClick={() => form.removeListItem('links', index)}
            />
          )}
        </Group>
      ))}
      {links.length < MAX_LINKS && (
        <Group>
          <Button
            variant="default"
            size="xs"
            leftSection={<PlusLg aria-hidden />}
            onClick={() => form.insertListItem('links', '')}
          >
            Add another link
          </Button>
        </Group>
      )}
    </Stack>
  )
}

export function OtherFields({ form, clientId }: FieldsProps): ReactNode {
  return (
    <>
      <FieldHeading>Other settings</FieldHeading>
      <Text size="xs" c="dimmed" mt={-12}>
        {OTHER_SETTINGS_NOTE}
      </Text>
      <FieldRow>
        <Select
          label="Offline comms report"
          data={optionsOf(FREQUENCY_LABELS)}
          allowDeselect={false}
          {...form.getInputProps('offlineCommsReportFrequency')}
        />
        <TextInput
          label="Offline comms report e-mail"
          type="email"
          autoComplete="off"
          withAsterisk={form.values.offlineCommsReportFrequency !== 'none'}
          {...form.getInputProps('offlineCommsReportEmail')}
        />
      </FieldRow>
      <FieldRow>
        <UniqueInput
          form={form}
          name="cloudTokenPrefix"
          label="Cloud token prefix"
          description="2 to 8 letters or digits that no other client has."
          autoCapitalize="characters"
          endpoint={clientApi.validateCloudTokenPrefix}
          input={{ cloudTokenPrefix: form.values.cloudTokenPrefix, clientId }}
        />
      </FieldRow>
      <Textarea
        label="Sign-off form text"
        description="What the customer agrees to by signing a system off. It is printed on the certificate."
        autosize
        minRows={2}
        maxRows={8}
        {...form.getInputProps('signOffFormText')}
      />
    </>
  )
}
