import { Alert, Button, Group, PasswordInput, TextInput } from '@mantine/core'
import { useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { authenticationApi } from '#contracts/authentication.ts'
import { registrationApi } from '#contracts/registrations.ts'
import { systemApi } from '#contracts/system.ts'
import { DemoAccounts } from '#features/demo/public/demo-accounts.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { TextLink } from '#kit/page/links.tsx'
import { PublicPage } from '#kit/page/public-page.tsx'
import { OtherWaysIn } from './other-ways-in.tsx'
import { type Challenge, PinStep } from './pin-step.tsx'
import { OfferForUsername, SignOnStep } from './sign-on-step.tsx'

export function LoginPage({ next }: { next: string | undefined }): ReactNode {
  const navigate = useNavigate()
  const [challenge, setChallenge] = useState<Challenge>()
  const [wantsSignOn, setWantsSignOn] = useState(false)
  const land = (): Promise<void> => navigate({ to: '/login-land', search: { next }, replace: true })

  if (challenge) {
    return (
      <PinStep
        {...challenge}
        endpoint={authenticationApi.requestToken}
        onSignedIn={land}
        onBack={() => setChallenge(undefined)}
      />
    )
  }
  if (wantsSignOn) return <SignOnStep next={next} onBack={() => setWantsSignOn(false)} />
  return (
    <PasswordStep
      next={next}
      onSignedIn={land}
      onChallenged={setChallenge}
      onSignOn={() => setWantsSignOn(true)}
    />
  )
}

function PasswordStep({
  next,
  onSignedIn,
  onChallenged,
  onSignOn,
}: {
  next: string | undefined
  onSignedIn(this: void): Promise<void>
  onChallenged(this: void, challenge: Challenge): void
  onSignOn(this: void): void
}): ReactNode {
  const status = useApi(systemApi.status, {}).data
  const registration = useApi(registrationApi.status, {}).data
  const form = useApiForm(authenticationApi.requestToken, {
    initialValues: { username: '', password: '' },
    toInput: (values) => values,
  })

  return (
    <PublicPage title="Sign in">
      {status?.needsSetup && (
        <Alert title="Lintel has not been set up yet">
          Open the set-up link that it printed when it started.
        </Alert>
      )}
      <Form
        submission={form.submission}
        onSaved={({ pinRequired }) =>
          pinRequired ? onChallenged({ credentials: form.getValues(), request: pinRequired }) : onSignedIn()
        }
        buttons={
          <Button type="submit" size="md" loading={form.submission.isPending}>
            Sign in
          </Button>
        }
      >
        <TextInput
          label="Username"
          autoComplete="username"
          autoCapitalize="none"
          {...form.getInputProps('username')}
        />
        <PasswordInput label="Password" autoComplete="current-password" {...form.getInputProps('password')} />
      </Form>
      <OfferForUsername username={form.values.username} next={next} />
      <OtherWaysIn onSignedIn={onSignedIn} onSignOn={onSignOn} />
      <Group justify="space-between" gap="xs">
        <TextLink to="/forgot-password">Forgot your password?</TextLink>
        {registration?.open && <TextLink to="/register">Register for a trial</TextLink>}
      </Group>
      {status?.demo && <DemoAccounts onSignedIn={onSignedIn} />}
    </PublicPage>
  )
}
