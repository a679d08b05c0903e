import { Alert, Code, Group } from '@mantine/core'
import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { BoxArrowInRight, Link45deg, Pencil, Trash } from 'react-bootstrap-icons'
import { type SignOnSettings, signOnSettingsApi } from '#contracts/sign-on.ts'
import { waysInApi } from '#contracts/ways-in.ts'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { editAction } from '#kit/actions/usual-actions.ts'
import { call } from '#kit/api/call.ts'
import { useApi, useLoaded } from '#kit/api/queries.ts'
import { useCurrentUser } from '#kit/api/session.ts'
import { CopyTextButton } from '#kit/page/copy.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { countOf } from '#kit/page/format.ts'
import { TextLink } from '#kit/page/links.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { CheckSection } from './check-section.tsx'
import { askToLink } from './link-section.tsx'
import { MODES } from './modes.ts'

const TO_FORM = linkOptions({ to: '/settings/single-sign-on/edit' })

function useActions({ provider, users, can }: SignOnSettings): Action[] {
  const isAtHome = useCurrentUser().wayIn === 'home'
  const own = useApi(waysInApi.own, isAtHome ? {} : undefined).data
  if (!provider) return []
  const remove = (): void =>
    confirmThen({
      title: 'Remove single sign-on?',
      body: `${countOf(users.linked, 'link')} will go with it. Whoever signed in through ${provider.name} will be signed out, and will need their password.`,
      confirmLabel: 'Remove',
      doneLabel: 'Removed',
      danger: true,
      run: () => call(signOnSettingsApi.remove, {}),
    })
  return [
    {
      label: 'Link my account',
      icon: Link45deg,
      prominence: 'primary',
      allowed: Boolean(own?.provider && !own.link),
      run: () => askToLink(provider.name, '/settings/single-sign-on'),
    },
    editAction(can.edit, TO_FORM),
    { label: 'Remove', icon: Trash, danger: true, allowed: can.edit, run: remove },
  ]
}

function RedirectAddress({ address }: { address: string }): ReactNode {
  return (
    <Section
      title="Redirect address"
      description="Register Lintel with your provider as a web application, with exactly this address."
    >
      <Group gap="xs">
        <Code fz="sm" style={{ overflowWrap: 'anywhere' }}>
          {address}
        </Code>
        <CopyTextButton text={address} size="xs">
          Copy
        </CopyTextButton>
      </Group>
    </Section>
  )
}

export function SignOnSettingsPage(): ReactNode {
  const settings = useLoaded(signOnSettingsApi.get, {})
  const { provider, domain, users, can } = settings
  return (
    <Page
      title="Single sign-on"
      description="Let your users sign in with their work accounts, by OpenID Connect."
      actions={useActions(settings)}
    >
      {!domain && (
        <Warning role="note" title="Your organisation has no e-mail domain">
          The sign-in page finds your provider by it, so until then single sign-on is neither offered nor
          required. Add it under{' '}
          <TextLink to="/my-client" underline="always">
            your organisation's settings
          </TextLink>
          .
        </Warning>
      )}
      {!can.edit && (
        <Alert role="note">
          Only this organisation's own administrators can change it, as it can let someone in as any of its
          users.
        </Alert>
      )}
      {provider ? (
        <Section title="Provider">
          <Facts>
            <Fact label="Name">{provider.name}</Fact>
            <Fact label="Use">{MODES[provider.mode].label}</Fact>
            <Fact label="Domain">{domain}</Fact>
            <Fact label="Users">{`${users.linked} linked, ${users.unlinked} not yet`}</Fact>
            <Fact wide label="Issuer">
              {provider.issuer}
            </Fact>
            <Fact wide label="Client ID">
              {provider.clientIdentifier}
            </Fact>
          </Facts>
        </Section>
      ) : (
        <Section flush>
          <EmptyState
            icon={BoxArrowInRight}
            title="Single sign-on is not set up"
            actions={[
              { label: 'Set up', icon: Pencil, prominence: 'primary', allowed: can.edit, link: TO_FORM },
            ]}
            withHelp
          >
            Give your provider the redirect address below. It will give you an issuer, a client ID and a
            client secret.
          </EmptyState>
        </Section>
      )}
      <RedirectAddress address={settings.redirectAddress} />
      {provider && <CheckSection version={provider.version} />}
      {provider && <HistorySection recordId={provider.identityProviderId} />}
    </Page>
  )
}
