import { PasswordInput, Radio, Stack, TextInput } from '@mantine/core'
import type { ReactNode } from 'react'
import { type Account, type PendingFactor, twoFactorApi } from '#contracts/account.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { systemApi } from '#contracts/system.ts'
import type { SecondFactor } from '#domain/accounts/sign-in.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { useLoaded } from '#kit/api/queries.ts'
import { FormButtons } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { Section } from '#kit/page/section.tsx'
import { FACTOR_LABELS } from './account-words.ts'

type Choice = InputOf<typeof twoFactorApi.begin>

export interface Begun {
  /** Kept so that a PIN can be sent again. */
  choice: Choice
  pending: PendingFactor
}

type Values = Record<'currentPassword' | 'pin' | 'email' | 'smsNumber', string> & { type: SecondFactor }

/** Safest first. */
const OFFERS: [SecondFactor, string][] = [
  ['app', 'Recommended. An app on your phone shows a new code every 30 seconds, even with no signal.'],
  ['sms', 'A text each time you sign in.'],
  ['email', 'A mail each time you sign in. Anyone who can read your mail can also reset your password.'],
  ['pin', 'Needs no phone, but can be stolen along with your password.'],
]

function toChoice({ type, currentPassword, pin, email, smsNumber }: Values): Choice {
  const extras = { app: {}, pin: { pin }, email: { email }, sms: { smsNumber } }
  return { type, currentPassword, ...extras[type] }
}

export function ChooseFactor({
  account,
  onBegun,
}: {
  account: Account
  onBegun(this: void, begun: Begun): void
}): ReactNode {
  const { mail, sms } = useLoaded(systemApi.status, {})
  const whyOff: Partial<Record<SecondFactor, string | false>> = {
    email: !mail && 'Not available, as mail is off.',
    sms: !sms && 'Not available, as texts are off.',
  }
  const initialValues: Values = {
    type: 'app',
    currentPassword: '',
    pin: '',
    email: account.email ?? '',
    smsNumber: formatPhoneNumber(account.smsNumber ?? ''),
  }
  const form = useApiForm(twoFactorApi.begin, { initialValues, toInput: toChoice })
  const { type } = form.getValues()

  return (
    <Section title="Step 1 of 2: choose">
      <Form
        submission={form.submission}
        onSaved={(pending) => onBegun({ choice: toChoice(form.getValues()), pending })}
        buttons={<FormButtons submitLabel="Continue" isPending={form.submission.isPending} />}
      >
        <Radio.Group label="Second step" {...form.getInputProps('type')}>
          <Stack gap="sm" mt={6}>
            {OFFERS.map(([value, description]) => (
              <Radio
                key={value}
                value={value}
                label={FACTOR_LABELS[value]}
                description={whyOff[value] || description}
                disabled={Boolean(whyOff[value])}
              />
            ))}
          </Stack>
        </Radio.Group>
        {type === 'pin' && (
          <PasswordInput
            label="New PIN"
            description="6 to 12 digits."
            inputMode="numeric"
            autoComplete="off"
            {...form.getInputProps('pin')}
          />
        )}
        {type === 'email' && (
          <TextInput
            label="E-mail"
            description="Once proved, this is your account's address."
            type="email"
            autoComplete="email"
            {...form.getInputProps('email')}
          />
        )}
        {type === 'sms' && (
          <TextInput
            label="SMS number"
            description="Once proved, this is your account's number."
            type="tel"
            autoComplete="tel"
            {...form.getInputProps('smsNumber')}
          />
        )}
        <PasswordInput
          label="Current password"
          autoComplete="current-password"
          {...form.getInputProps('currentPassword')}
        />
      </Form>
    </Section>
  )
}
