import { CloseButton, Group, Stack, Text } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { fobApi, MAX_CLOUD_BATCH } from '#contracts/fobs.ts'
import { OwningSitePicker } from '#features/areas/public/area-picker.tsx'
import { useLoaded } from '#kit/api/queries.ts'
import { useCan } from '#kit/api/session.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Mono } from '#kit/page/facts.tsx'
import { TextLink } from '#kit/page/links.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { useFobCrumbs } from './fob-actions.tsx'
import { KeycodeInput } from './public/keycode-input.tsx'
import { useNoun } from './public/noun.ts'

export function CreateCloudFobs(): ReactNode {
  const noun = useNoun()
  const can = useCan()
  const { reference } = useLoaded(fobApi.nextCloudReference, {})
  const [typed, setTyped] = useState('')
  const form = useApiForm(fobApi.createCloud, {
    initialValues: { keycodes: [] as string[], siteId: null as string | null },
    toInput: (values) => values,
    validate: ({ keycodes }) => ({
      keycodes: typed.trim()
        ? 'Press Enter to add this keycode, or clear it'
        : keycodes.length === 0 && 'Keycode is required',
    }),
  })

  function add(keycode: string): void {
    if (form.getValues().keycodes.includes(keycode)) form.setFieldError('keycodes', 'Keycode is a duplicate')
    else form.setFieldValue('keycodes', (keycodes) => [...keycodes, keycode])
  }

  return (
    <RouteForm
      form={form}
      title={`Add cloud ${noun}s`}
      description={reference && `They are numbered in the order that you enter them, from ${reference}.`}
      crumbs={useFobCrumbs()}
      submitLabel={`Add cloud ${noun}s`}
      success={`Cloud ${noun}s added`}
      next={() => linkOptions({ to: '/administration/$noun/available-cloud-fobs', params: { noun } })}
    >
      {!reference && (
        <Warning title="This client has no cloud token prefix yet">
          Cloud {noun}s are numbered under it.{' '}
          {can('CLIENT_MANAGEOWN') ? (
            <TextLink to="/my-client/edit" inherit underline="always">
              Set one first.
            </TextLink>
          ) : (
            'Ask an administrator to set one.'
          )}
        </Warning>
      )}
      <KeycodeInput
        description={`Type each and press Enter, or use a reader. Up to ${MAX_CLOUD_BATCH} at a time.`}
        withAsterisk
        data-path="keycodes"
        value={typed}
        error={form.errors.keycodes}
        onChange={setTyped}
        onEntered={add}
      />
      <Stack gap={2} component="ol" m={0} p={0} aria-label="Entered so far">
        {form.values.keycodes.map((keycode, index) => (
          <Group key={keycode} component="li" gap="xs" fz="sm">
            <Text span inherit c="dimmed" w={28}>
              {index + 1}.
            </Text>
            <Mono>{keycode}</Mono>
            <CloseButton
              aria-label={`Remove ${keycode}`}
              onClick={() => form.removeListItem('keycodes', index)}
            />
            <Text span inherit c="var(--mantine-color-error)">
              {form.errors[`keycodes.${index}`]}
            </Text>
          </Group>
        ))}
      </Stack>
      <OwningSitePicker {...form.getInputProps('siteId')} />
    </RouteForm>
  )
}
