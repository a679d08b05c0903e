import { type ReactNode, useState } from 'react'
import { ClockFill, PersonCheckFill, PersonXFill } from 'react-bootstrap-icons'
import type { IssuedOwnInvitation, LendableDoor, OwnInvitation } from '#contracts/holder-invitations.ts'
import {
  describeUses,
  INVITATION_STATE_LABELS,
  type InvitationState,
  isAlive,
} from '#domain/invitations/states.ts'
import { describeWindow } from '#domain/invitations/window.ts'
import { Confirm } from '#pocket/kit/confirm.tsx'
import { Facts } from '#pocket/kit/facts.tsx'
import { renewLink, revokeInvitation } from './calls.ts'

const LOOKS: Partial<Record<InvitationState, { tone: string; Icon: typeof ClockFill }>> = {
  active: { tone: 'good', Icon: PersonCheckFill },
  upcoming: { tone: 'info', Icon: ClockFill },
  stopped: { tone: 'warning', Icon: PersonXFill },
}

interface InvitationCardProps {
  invitation: OwnInvitation
  lendable: readonly LendableDoor[]
  onNewLink(this: void, issued: IssuedOwnInvitation): void
  onRevoked(this: void): void
}

export function InvitationCard({
  invitation,
  lendable,
  onNewLink,
  onRevoked,
}: InvitationCardProps): ReactNode {
  const { doorUnlockInvitationId, name, state, doors } = invitation
  const [question, setQuestion] = useState<'link' | 'revoke'>()
  const close = (): void => setQuestion(undefined)
  const { tone, Icon = PersonXFill } = LOOKS[state] ?? {}
  const describeDoor = (door: OwnInvitation['doors'][number]): string =>
    isAlive(state) && !lendable.some((it) => it.doorId === door.doorId)
      ? `${door.name} (it no longer opens for a guest)`
      : door.name

  async function revoke(): Promise<void> {
    await revokeInvitation({ doorUnlockInvitationId })
    close()
    onRevoked()
  }
  return (
    <li className="card" aria-label={name} data-tone={tone}>
      <div className="row">
        <span className="badge">
          <Icon aria-hidden />
        </span>
        <div>
          <strong>{name}</strong>
          <p className="dimmed">
            {INVITATION_STATE_LABELS[state]}
            {state === 'stopped' && ', as your phone or your access has changed. Invite them again'}
          </p>
        </div>
      </div>
      <Facts
        of={[
          { name: 'When', value: describeWindow(invitation) },
          { name: 'Doors', value: doors.map(describeDoor).join(', ') },
          { name: 'Unlocks used', value: describeUses(invitation) },
        ]}
      />
      {(isAlive(state) || state === 'stopped') && (
        <div className="ways">
          {isAlive(state) && (
            <button type="button" className="button soft" onClick={() => setQuestion('link')}>
              New link
            </button>
          )}
          <button type="button" className="button soft danger" onClick={() => setQuestion('revoke')}>
            Revoke
          </button>
        </div>
      )}
      {question === 'link' && (
        <Confirm
          title="Make a new link?"
          label="Make a new link"
          act={async () => onNewLink(await renewLink({ doorUnlockInvitationId }))}
          onClose={close}
        >
          The link that {name} has now will stop working. You can then share the new one.
        </Confirm>
      )}
      {question === 'revoke' && (
        <Confirm title="Revoke it?" label="Yes, revoke it" isDangerous act={revoke} onClose={close}>
          The link for {name} will stop working at once, and for good.
        </Confirm>
      )}
    </li>
  )
}
