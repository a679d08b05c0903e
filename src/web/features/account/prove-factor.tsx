import { Anchor, Button, Group, PasswordInput, Stack, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { ONE_TIME_PIN_MINUTES, type PendingFactor, twoFactorApi } from '#contracts/account.ts'
import type { SecondFactor } from '#domain/accounts/sign-in.ts'
import { formatPhoneNumber } from '#domain/identifiers/phone-number.ts'
import { notifyFailure, notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { ButtonRow } from '#kit/form/buttons.tsx'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { takeFocus } from '#kit/page/focus.ts'
import { QrCode } from '#kit/page/qr-code.tsx'
import { Section } from '#kit/page/section.tsx'
import type { Begun } from './choose-factor.tsx'

const LABELS: Record<SecondFactor, string> = {
  app: 'Code from the app',
  sms: 'One-time PIN',
  email: 'One-time PIN',
  pin: 'Confirm PIN',
}

interface ProveFactorProps extends Begun {
  /** With nothing, to start again. */
  onBegun(this: void, begun: Begun | undefined): void
  onProved(this: void, recoveryCodes: string[]): Promise<void>
}

function Instructions({ pending: { type, app, sentTo } }: { pending: PendingFactor }): ReactNode {
  if (sentTo) {
    const where = type === 'sms' ? formatPhoneNumber(sentTo) : sentTo
    return (
      <Text size="sm">{`A PIN is on its way to ${where}. It lasts ${ONE_TIME_PIN_MINUTES} minutes.`}</Text>
    )
  }
  if (!app) return <Text size="sm">Type your PIN once more.</Text>
  return (
    <Group align="center" justify="center">
      <QrCode text={app.uri} label="QR code for your authenticator app" />
      <Stack gap="xs" flex="1 1 15rem">
        <Text size="sm">Scan this with an authenticator app, or type this key into it:</Text>
        <Text component="code" ff="monospace" fw={600} style={{ userSelect: 'all' }}>
          {app.key.replace(/(.{4})(?!$)/g, '$1 ')}
        </Text>
        <Text size="sm">
          If the app is on this device, <Anchor href={app.uri}>open it there</Anchor>.
        </Text>
      </Stack>
    </Group>
  )
}

export function ProveFactor({ choice, pending, onBegun, onProved }: ProveFactorProps): ReactNode {
  const { ticket, type, sentTo } = pending
  const form = useApiForm(twoFactorApi.confirm, {
    initialValues: { pin: '' },
    toInput: ({ pin }) => ({ ticket, pin }),
  })
  const resend = useMutation({
    mutationFn: () => call(twoFactorApi.begin, choice),
    onSuccess(again) {
      onBegun({ choice, pending: again })
      notifySuccess('A new PIN is on its way')
    },
    onError: (error) => notifyFailure('No new PIN was sent', error),
  })
  const Field = type === 'pin' ? PasswordInput : TextInput

  return (
    <Section title="Step 2 of 2: prove it">
      <Form
        submission={form.submission}
        onSaved={({ recoveryCodes }) => onProved(recoveryCodes)}
        buttons={
          <ButtonRow>
            <Button variant="default" onClick={() => onBegun(undefined)}>
              Start again
            </Button>
            {sentTo && (
              <Button variant="default" loading={resend.isPending} onClick={() => resend.mutate()}>
                Send a new PIN
              </Button>
            )}
            <Button type="submit" loading={form.submission.isPending}>
              Turn on
            </Button>
          </ButtonRow>
        }
      >
        <Instructions pending={pending} />
        <Field
          ref={takeFocus}
          label={LABELS[type]}
          description="Turning it on signs you out everywhere else."
          inputMode="numeric"
          autoComplete={type === 'pin' ? 'off' : 'one-time-code'}
          {...form.getInputProps('pin')}
        />
      </Form>
    </Section>
  )
}
