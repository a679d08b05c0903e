import { Alert } from '@mantine/core'
import { linkOptions, useNavigate } from '@tanstack/react-router'
import { type ReactNode, useState } from 'react'
import { ShieldLock } from 'react-bootstrap-icons'
import { accountApi } from '#contracts/account.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { queryClient, refreshAll, useLoaded } from '#kit/api/queries.ts'
import { sessionQuery, useCurrentUser } from '#kit/api/session.ts'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Page } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { Warning } from '#kit/page/warning.tsx'
import { ACCOUNT_CRUMBS, FACTOR_LABELS } from './account-words.ts'
import { type Begun, ChooseFactor } from './choose-factor.tsx'
import { ProveFactor } from './prove-factor.tsx'
import { RecoveryCodes } from './recovery-codes.tsx'

const TITLE = 'Set up two-factor sign-in'
const WIDTH = 640

export function TwoFactorPage({ userId }: { userId: string }): ReactNode {
  const ownId = useCurrentUser().userId
  if (userId === ownId) return <OwnSetUp />

  const link = linkOptions({ to: '/settings/account/$userId/setup-2fa', params: { userId: ownId } })
  return (
    <Page title={TITLE} maxWidth={WIDTH}>
      <Section>
        <EmptyState
          icon={ShieldLock}
          title="Only that user can set this up"
          actions={[{ label: 'Set up my own', icon: ShieldLock, prominence: 'button', link }]}
        >
          They do it from My account, with their own password. If they have lost theirs, an administrator can
          clear it on their page under Users.
        </EmptyState>
      </Section>
    </Page>
  )
}

function OwnSetUp(): ReactNode {
  const navigate = useNavigate()
  const { actionRequired, browsingClient } = useCurrentUser()
  const account = useLoaded(accountApi.get, {})
  const [wasRequired] = useState(actionRequired === 'setup-2fa')
  const [begun, setBegun] = useState<Begun>()
  const [codes, setCodes] = useState<string[]>()
  const { client, twoFactorType } = account

  const leave = (): Promise<void> => navigate({ to: wasRequired ? '/' : '/account', replace: true })

  async function onProved(recoveryCodes: string[]): Promise<void> {
    if (recoveryCodes.length > 0) setCodes(recoveryCodes)
    await queryClient.refetchQueries(sessionQuery)
    void refreshAll()
    notifySuccess('Two-factor sign-in is on')
    if (recoveryCodes.length === 0) await leave()
  }

  function step(): ReactNode {
    if (codes) {
      return (
        <Section title="Save your recovery codes">
          <RecoveryCodes codes={codes} onDone={() => void leave()} />
        </Section>
      )
    }
    if (!begun) return <ChooseFactor account={account} onBegun={setBegun} />
    return <ProveFactor {...begun} onBegun={setBegun} onProved={onProved} />
  }

  return (
    <Page
      title={TITLE}
      crumbs={actionRequired ? [] : ACCOUNT_CRUMBS}
      description="With a second step, your password alone lets nobody in."
      maxWidth={WIDTH}
    >
      {actionRequired === 'setup-2fa' && (
        <Warning>
          {client.twoFactorRequired ? client.name : browsingClient.name} requires two-factor sign-in. Set it
          up to go on.
        </Warning>
      )}
      {twoFactorType !== 'none' && !codes && (
        <Alert title={`Now in use: ${FACTOR_LABELS[twoFactorType]}`}>
          It stays until you have proved the new one.
        </Alert>
      )}
      {step()}
    </Page>
  )
}
