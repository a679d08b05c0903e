import { linkOptions } from '@tanstack/react-router'
import type { ReactNode } from 'react'
import { ArrowRepeat, Key, ShieldLock, ShieldSlash } from 'react-bootstrap-icons'
import type { Account } from '#contracts/account.ts'
import type { Action } from '#kit/actions/action.ts'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { capitalise } from '#kit/page/format.ts'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { FACTOR_LABELS } from './account-words.ts'
import { askToRenewCodes, askToTurnOff } from './password-dialogs.tsx'

const FEW_CODES = 3

function actionsFor({ userId, twoFactorType, client }: Account): Action[] {
  const isOn = twoFactorType !== 'none'
  return [
    {
      label: 'Change password',
      icon: Key,
      prominence: 'button',
      link: linkOptions({ to: '/account/change-password' }),
    },
    {
      label: isOn ? 'Change two-factor' : 'Set up two-factor',
      icon: ShieldLock,
      prominence: isOn ? 'button' : 'primary',
      link: linkOptions({ to: '/settings/account/$userId/setup-2fa', params: { userId } }),
    },
    {
      label: 'Make new recovery codes',
      icon: ArrowRepeat,
      allowed: twoFactorType === 'app',
      run: askToRenewCodes,
    },
    {
      label: 'Turn off two-factor',
      icon: ShieldSlash,
      danger: true,
      allowed: isOn && !client.twoFactorRequired,
      run: askToTurnOff,
    },
  ]
}

export function SecuritySection({ account }: { account: Account }): ReactNode {
  const { twoFactorType, recoveryCodesLeft: left, client } = account
  return (
    <Section title="Security" actions={actionsFor(account)}>
      <Facts>
        <Fact label="Two-factor sign-in">
          <StatusBadge tone={twoFactorType === 'none' ? 'neutral' : 'good'}>
            {FACTOR_LABELS[twoFactorType]}
          </StatusBadge>
        </Fact>
        <Fact label="Recovery codes">
          {left !== null &&
            (left > FEW_CODES ? (
              `${left} left`
            ) : (
              <StatusBadge tone="warning">{left} left: make new ones</StatusBadge>
            ))}
        </Fact>
        <Fact label="Your organisation's rule">{client.twoFactorRequired ? 'Required' : 'Optional'}</Fact>
        <Fact label="Password strength required">
          {client.requiredPasswordStrength !== 'weak' && capitalise(client.requiredPasswordStrength)}
        </Fact>
      </Facts>
    </Section>
  )
}
