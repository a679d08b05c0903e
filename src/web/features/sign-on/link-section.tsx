import type { ReactNode } from 'react'
import { Link45deg, Trash } from 'react-bootstrap-icons'
import { type WaysIn, waysInApi } from '#contracts/ways-in.ts'
import type { Action } from '#kit/actions/action.ts'
import { confirmThen } from '#kit/actions/confirm.tsx'
import { call } from '#kit/api/call.ts'
import { openDialog } from '#kit/form/dialog-form.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { formatInstant } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { LinkForm } from './link-form.tsx'

export function askToLink(name: string, next: string): void {
  openDialog('Link my account', (close) => <LinkForm name={name} next={next} onCancel={close} />)
}

function askToUnlink(): void {
  confirmThen({
    title: 'Remove this link?',
    body: 'Single sign-on will no longer sign you in, and any other session that it began will end. Be sure that you know your password.',
    confirmLabel: 'Remove link',
    doneLabel: 'Removed',
    danger: true,
    run: () => call(waysInApi.unlinkOwn, {}),
  })
}

function actionsFor({ provider, link }: WaysIn): Action[] {
  if (link) {
    const allowed = !provider?.isRequired
    return [
      { label: 'Remove link', icon: Trash, prominence: 'button', danger: true, allowed, run: askToUnlink },
    ]
  }
  if (!provider) return []
  return [
    {
      label: 'Link my account',
      icon: Link45deg,
      prominence: 'button',
      run: () => askToLink(provider.name, '/account'),
    },
  ]
}

export function LinkSection(waysIn: WaysIn): ReactNode {
  const { provider, link } = waysIn
  if (!provider && !link) return null
  return (
    <Section title="Single sign-on" actions={actionsFor(waysIn)}>
      <Facts>
        <Fact label="Provider" otherwise="Off for now">
          {provider && `${provider.name}${provider.isRequired ? ' (required)' : ''}`}
        </Fact>
        <Fact label="Linked to" otherwise="Not linked">
          {link?.account}
        </Fact>
        <Fact label="Since">{link && formatInstant(link.createdAt)}</Fact>
        <Fact label="Last used">{link && (link.lastUsedAt ? formatInstant(link.lastUsedAt) : 'Never')}</Fact>
      </Facts>
    </Section>
  )
}
