import { Alert, Anchor, Button, Group, PasswordInput, Text, TextInput } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { ONE_TIME_PIN_MINUTES } from '#contracts/account.ts'
import type { authenticationApi, PinRequest } from '#contracts/authentication.ts'
import type { signOnApi } from '#contracts/sign-on.ts'
import { systemApi } from '#contracts/system.ts'
import { call } from '#kit/api/call.ts'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { takeFocus } from '#kit/page/focus.ts'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'

/** A right password, and what the server wants besides. */
export interface Challenge {
  credentials: { username: string; password: string }
  request: PinRequest
}

interface PinStepProps {
  /** It takes the PIN, and without one sends another. */
  endpoint: typeof authenticationApi.requestToken | typeof signOnApi.secondStep
  credentials?: Challenge['credentials']
  request: PinRequest
  onSignedIn(this: void): unknown
  onBack(this: void): void
}

function wordsFor({ type, sentTo }: PinRequest, isRecovering: boolean): { label: string; intro: string } {
  if (isRecovering)
    return { label: 'Recovery code', intro: 'Enter one of the codes that you saved. Each works once.' }
  if (type === 'app')
    return { label: 'Code', intro: 'Enter the six digits that your authenticator app shows for Lintel.' }
  if (type === 'pin') return { label: 'PIN', intro: 'Enter the PIN that you chose.' }
  return {
    label: 'One-time PIN',
    intro: `A PIN is on its way to ${sentTo}. It lasts ${ONE_TIME_PIN_MINUTES} minutes.`,
  }
}

export function PinStep({ endpoint, credentials, request, onSignedIn, onBack }: PinStepProps): ReactNode {
  const { type, sentTo } = request
  const status = useApi(systemApi.status, {}).data
  const [isRecovering, setIsRecovering] = useState(false)
  const { label, intro } = wordsFor(request, isRecovering)
  const form = useApiForm(endpoint, {
    initialValues: { pin: '' },
    toInput: ({ pin }) => ({ ...credentials, pin }),
    validate: ({ pin }) => ({ pin: pin.trim() === '' && `${label} is required` }),
  })
  const resend = useMutation({ mutationFn: () => call(endpoint, credentials ?? {}) })
  const isOff = (type === 'email' && status?.mail === false) || (type === 'sms' && status?.sms === false)
  const Field = type === 'pin' ? PasswordInput : TextInput

  function swapKindOfCode(): void {
    form.reset()
    setIsRecovering(!isRecovering)
  }

  return (
    <PublicPage title="One more step" intro={!isOff && intro}>
      {isOff && (
        <Warning title={type === 'email' ? 'Mail is off' : 'Texts are off'}>
          Your PIN has not been sent. Ask your administrator to clear your second factor.
        </Warning>
      )}
      <Form
        submission={form.submission}
        onSaved={onSignedIn}
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Sign in
          </Button>
        }
      >
        <Field
          key={label}
          ref={takeFocus}
          label={label}
          inputMode={isRecovering ? 'text' : 'numeric'}
          autoComplete={type === 'pin' ? 'off' : 'one-time-code'}
          autoCapitalize="none"
          spellCheck={false}
          {...form.getInputProps('pin')}
        />
      </Form>
      {resend.error && <ErrorAlert error={resend.error} />}
      {resend.isSuccess && !isOff && (
        <Alert color="green" role="status">
          A new PIN is on its way. The earlier one no longer works.
        </Alert>
      )}
      <Group justify="space-between" gap="xs">
        <Anchor component="button" onClick={onBack}>
          Back
        </Anchor>
        {sentTo && (
          <Anchor component="button" disabled={resend.isPending} onClick={() => resend.mutate()}>
            Send a new PIN
          </Anchor>
        )}
        {type === 'app' && (
          <Anchor component="button" onClick={swapKindOfCode}>
            {isRecovering ? 'Use the app' : 'Use a recovery code'}
          </Anchor>
        )}
      </Group>
      <Text size="xs" c="dimmed">
        If you cannot do this step, your administrator can clear your second factor.
      </Text>
    </PublicPage>
  )
}
