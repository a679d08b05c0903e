import { PasswordInput, Radio, Stack, TextInput } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { signOnSettingsApi } from '#contracts/sign-on.ts'
import { SIGN_ON_MODES } from '#domain/accounts/sign-in.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { RouteForm } from '#kit/form/route-form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { countOf } from '#kit/page/format.ts'
import { Warning } from '#kit/page/warning.tsx'
import { MODES } from './modes.ts'

const AS_TYPED = { autoComplete: 'off', autoCapitalize: 'none', spellCheck: false }

export function ProviderForm(): ReactNode {
  // The version must stay the one that the values came from.
  const [{ provider, users }] = useState(useLoaded(signOnSettingsApi.get, {}))
  const form = useApiForm(signOnSettingsApi.save, {
    initialValues: {
      name: provider?.name ?? '',
      issuer: provider?.issuer ?? '',
      clientIdentifier: provider?.clientIdentifier ?? '',
      clientSecret: '',
      mode: provider?.mode ?? 'optional',
    },
    toInput: (values) => ({ ...values, version: provider?.version }),
    validate: ({ clientIdentifier }) => ({
      clientIdentifier: clientIdentifier.trim() === '' && 'Client ID is required',
    }),
  })
  const { issuer, clientIdentifier } = form.values
  const isSame = issuer.trim() === provider?.issuer && clientIdentifier.trim() === provider.clientIdentifier

  return (
    <RouteForm
      title={provider ? 'Edit single sign-on' : 'Set up single sign-on'}
      crumbs={[{ label: 'Single sign-on', link: linkOptions({ to: '/settings/single-sign-on' }) }]}
      form={form}
      success="Single sign-on saved"
    >
      <TextInput
        label="Name"
        description="What your users call it, such as Microsoft"
        required
        data-autofocus
        {...form.getInputProps('name')}
      />
      <TextInput
        label="Issuer"
        description="The provider's address, or that of its discovery document"
        inputMode="url"
        required
        {...AS_TYPED}
        {...form.getInputProps('issuer')}
      />
      <TextInput label="Client ID" required {...AS_TYPED} {...form.getInputProps('clientIdentifier')} />
      <PasswordInput
        label="Client secret"
        description={isSame ? 'Leave it blank to keep the one that is saved' : 'It is never shown again'}
        required={!isSame}
        autoComplete="new-password"
        {...form.getInputProps('clientSecret')}
      />
      {!isSame && users.linked > 0 && (
        <Warning>
          A new issuer or client ID removes {countOf(users.linked, 'link')}. Those users sign in with their
          passwords, and link again.
        </Warning>
      )}
      <Radio.Group label="Use" {...form.getInputProps('mode')}>
        <Stack gap="xs" mt={6}>
          {SIGN_ON_MODES.map((mode) => (
            <Radio key={mode} value={mode} label={MODES[mode].label} description={MODES[mode].meaning} />
          ))}
        </Stack>
      </Radio.Group>
    </RouteForm>
  )
}
