import { Anchor, Button, Group, Stack, Text, TextInput } from '@mantine/core'
import { useDebouncedValue } from '@mantine/hooks'
import { type ReactNode, useState } from 'react'
import { type Offer, signOnApi } from '#contracts/sign-on.ts'
import { isEmailDomain } from '#domain/accounts/client-settings.ts'
import { ContinueWithProvider } from '#features/sign-on/public/continue-with-provider.tsx'
import { useApi } from '#kit/api/queries.ts'
import { Form } from '#kit/form/form.tsx'
import { useApiForm } from '#kit/form/use-api-form.ts'
import { takeFocus } from '#kit/page/focus.ts'
import { PublicPage } from '#kit/page/public-page.tsx'
import { Warning } from '#kit/page/warning.tsx'

const TYPING_MS = 400

/** Only this is sent, so the answer cannot depend on who has an account. */
const domainOf = (address: string): string =>
  address
    .slice(address.lastIndexOf('@') + 1)
    .trim()
    .toLowerCase()

/** Nobody has checked that a client owns its domain, so this says whose provider it is, and where. */
function Offered({
  offer,
  domain,
  next,
}: {
  offer: Offer
  domain: string
  next: string | undefined
}): ReactNode {
  return (
    <Stack gap="xs">
      <Text size="sm" role="status" style={{ overflowWrap: 'anywhere' }}>
        {offer.clientName} has single sign-on, at <b>{offer.host}</b>.
      </Text>
      <ContinueWithProvider name={offer.name} domain={domain} next={next} />
    </Stack>
  )
}

/** For a username that is an e-mail address. */
export function OfferForUsername({
  username,
  next,
}: {
  username: string
  next: string | undefined
}): ReactNode {
  const [domain] = useDebouncedValue(username.includes('@') ? domainOf(username) : '', TYPING_MS)
  const offer = useApi(signOnApi.offer, isEmailDomain(domain) ? { domain } : undefined).data?.offer
  return offer && <Offered offer={offer} domain={domain} next={next} />
}

export function SignOnStep({
  next,
  onBack,
}: {
  next: string | undefined
  onBack(this: void): void
}): ReactNode {
  const [found, setFound] = useState<{ domain: string; offer: Offer | null }>()
  const form = useApiForm(signOnApi.offer, {
    initialValues: { domain: '' },
    toInput: (values) => ({ domain: domainOf(values.domain) }),
    validate: (values) => ({ domain: values.domain.trim() === '' && 'Work e-mail is required' }),
  })
  const domain = domainOf(form.values.domain)
  const offer = found?.domain === domain ? found.offer : undefined

  return (
    <PublicPage title="Single sign-on" intro="Enter your work e-mail address, or your organisation's domain.">
      <Form
        submission={form.submission}
        onSaved={(reply) => setFound({ domain, ...reply })}
        buttons={
          !offer && (
            <Button type="submit" size="md" loading={form.submission.isPending}>
              Next
            </Button>
          )
        }
      >
        <TextInput
          ref={takeFocus}
          label="Work e-mail"
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
          spellCheck={false}
          {...form.getInputProps('domain')}
        />
        {offer === null && <Warning>{domain} has no single sign-on. Check it, or use your password.</Warning>}
      </Form>
      {offer && <Offered offer={offer} domain={domain} next={next} />}
      <Group>
        <Anchor component="button" onClick={onBack}>
          Back
        </Anchor>
      </Group>
    </PublicPage>
  )
}
