import { Alert } from '@mantine/core'
import type { ReactNode } from 'react'
import { DoorClosed, InfoCircleFill } from 'react-bootstrap-icons'
import { eventsStored } from '#contracts/events.ts'
import { type Invitation, invitationApi } from '#contracts/invitations.ts'
import { describeUses } from '#domain/invitations/states.ts'
import { describeEnd, shownEnd, withWeekday } from '#domain/invitations/window.ts'
import { DEFAULT_TIME_ZONE } from '#domain/time/time-zones.ts'
import { AreaLink } from '#features/areas/public/area-link.tsx'
import { HistorySection } from '#features/audit/public/history-section.tsx'
import { OnlineBadge } from '#features/controllers/public/online-badge.tsx'
import { DoorLink } from '#features/doors/public/door-link.tsx'
import { EventsSection } from '#features/events/public/events-section.tsx'
import { PersonLink } from '#features/people/public/person-link.tsx'
import { useLiveRefresh } from '#kit/api/live.ts'
import { refresh, useApi, useLoaded } from '#kit/api/queries.ts'
import { EmailLink, PhoneLink } from '#kit/page/contact-links.tsx'
import { EmptyState } from '#kit/page/empty-state.tsx'
import { Fact, Facts } from '#kit/page/facts.tsx'
import { capitalise, formatInstant } from '#kit/page/format.ts'
import { Page } from '#kit/page/page.tsx'
import { QueryState } from '#kit/page/query-state.tsx'
import { Section } from '#kit/page/section.tsx'
import { StatusBadge } from '#kit/page/status-badge.tsx'
import { Rows } from '#kit/table/rows.tsx'
import { invitationActions, invitationCrumbs } from './invitation-actions.tsx'
import { StateBadge } from './state-badge.tsx'

export function InvitationPage(key: { doorUnlockInvitationId: string }): ReactNode {
  const invitation = useLoaded(invitationApi.get, key)
  useLiveRefresh(
    eventsStored,
    () => refresh(invitationApi.get, invitationApi.doors),
    ({ siteId }) => siteId === invitation.siteId,
  )
  const why = whyDead(invitation)
  return (
    <Page
      title={invitation.name}
      crumbs={invitationCrumbs()}
      status={<StateBadge state={invitation.state} />}
      actions={invitationActions(invitation)}
    >
      {why && (
        <Alert
          color={invitation.state === 'stopped' ? 'yellow' : 'gray'}
          icon={<InfoCircleFill aria-hidden />}
          title="Its link opens nothing"
        >
          {why}
        </Alert>
      )}
      <Details invitation={invitation} />
      <Doors {...key} />
      <EventsSection title="Uses and refusals" fixed={key} />
      <HistorySection recordId={key.doorUnlockInvitationId} />
    </Page>
  )
}

function whyDead({ state, obstacle, revokedAt, validTo, timeZone, can }: Invitation): string | undefined {
  if (revokedAt) return `It was revoked on ${formatInstant(revokedAt, timeZone)}.`
  if (state === 'ended') return `It ended on ${withWeekday(shownEnd(validTo))}.`
  if (state === 'used-up') return `Its last use has been taken.${can.edit ? ' Edit it to allow more.' : ''}`
  if (obstacle) return `${obstacle}.${can.resend ? ' Resend it to become its inviter yourself.' : ''}`
  return undefined
}

function Details({ invitation }: { invitation: Invitation }): ReactNode {
  const { personId, inviterName, belongsTo, email, mobile, timeZone } = invitation
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Site">
          <AreaLink areaId={invitation.siteId} name={invitation.siteName} />
        </Fact>
        <Fact label="From">{withWeekday(invitation.validFrom)}</Fact>
        <Fact label="Until">{capitalise(describeEnd(invitation.validTo))}</Fact>
        <Fact label="Time zone">{timeZone !== DEFAULT_TIME_ZONE && timeZone}</Fact>
        <Fact label="Uses">
          {describeUses(invitation)}
          {invitation.maxUses === null && ', with no limit'}
        </Fact>
        <Fact label={personId ? 'Invited by a resident' : 'Invited by'}>
          {personId ? <PersonLink personId={personId} name={inviterName} /> : inviterName}
        </Fact>
        <Fact label="Belongs to">{belongsTo && `${belongsTo}, and works only while it has access`}</Fact>
        <Fact label="Given as">{!email && !mobile && 'A QR code or a copied link'}</Fact>
        <Fact label="Mobile">{mobile && <PhoneLink number={mobile} />}</Fact>
        <Fact label="E-mail" wide>
          {email && <EmailLink address={email} />}
        </Fact>
      </Facts>
    </Section>
  )
}

function Doors(key: { doorUnlockInvitationId: string }): ReactNode {
  return (
    <Section title="Doors" flush>
      <QueryState query={useApi(invitationApi.doors, key)}>
        {(doors) =>
          doors.length === 0 ? (
            <EmptyState icon={DoorClosed} title="All its doors have been deleted" />
          ) : (
            <Rows
              label="Doors"
              rows={doors}
              rowKey={(door) => door.doorId}
              columns={[
                { title: 'Door', cell: (door) => <DoorLink doorId={door.doorId} name={door.name} /> },
                { title: 'Area', cell: (door) => door.areaName },
                { title: 'Link', cell: (door) => <OnlineBadge online={door.online} /> },
                {
                  title: 'Will not open now',
                  hidden: doors.every((door) => !door.obstacle),
                  cell: ({ obstacle }) => obstacle && <StatusBadge tone="warning">{obstacle}</StatusBadge>,
                },
              ]}
            />
          )
        }
      </QueryState>
    </Section>
  )
}
