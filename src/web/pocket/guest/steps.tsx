import type { ReactNode } from 'react'
import type { Visit } from '#contracts/guests.ts'
import type { UnlockResult } from '#contracts/remote-unlock.ts'
import { describeEnd, withWeekday } from '#domain/invitations/window.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { amountOf, capitalise } from '#domain/words.ts'
import { DoorList } from '#pocket/kit/door-list.tsx'
import { Facts } from '#pocket/kit/facts.tsx'
import { Frame } from '#pocket/kit/frame.tsx'
import { Notice } from '#pocket/kit/notice.tsx'
import { OFFLINE } from '#pocket/kit/unlock-words.ts'

const RELATIVE = new Intl.RelativeTimeFormat('en-GB')

function inWords(seconds: number): string {
  const minutes = Math.ceil(seconds / 60)
  if (minutes < 120) return RELATIVE.format(minutes, 'minute')
  const hours = Math.round(minutes / 60)
  return hours < 48 ? RELATIVE.format(hours, 'hour') : RELATIVE.format(Math.round(hours / 24), 'day')
}

/** The site's zone is named only to a phone whose own clock differs. */
function onSitesClock(when: string, timeZone: string): string {
  const own = new Intl.DateTimeFormat().resolvedOptions().timeZone
  const now = Date.now()
  const isSame = localDateTimeAt(now, own) === localDateTimeAt(now, timeZone)
  return isSame ? when : `${when} (${timeZone} time)`
}

const unlocksLeft = (count: number): string => `${amountOf(count, 'unlock')} left`

function Particulars({ visit }: { visit: Visit }): ReactNode {
  const { siteName, address, validFrom, validTo, timeZone, usesLeft } = visit
  return (
    <div className="card">
      <Facts
        of={[
          { name: 'Where', value: [siteName, address].filter(Boolean).join('\n') },
          { name: 'From', value: onSitesClock(withWeekday(validFrom), timeZone) },
          { name: 'Until', value: onSitesClock(capitalise(describeEnd(validTo)), timeZone) },
          { name: 'Uses', value: usesLeft === null ? null : unlocksLeft(usesLeft) },
        ]}
      />
    </div>
  )
}

export function Land({ visit, onContinue }: { visit: Visit; onContinue(this: void): void }): ReactNode {
  const button = (
    <button type="button" className="button" onClick={onContinue}>
      Continue
    </button>
  )
  return (
    <Frame
      title={`You are invited to ${visit.siteName}`}
      over={visit.clientName}
      lead={`${visit.inviterName} has invited you to unlock its doors from this phone. There is nothing to install.`}
      actions={button}
    >
      <Particulars visit={visit} />
      <p className="dimmed">Anyone who has this link can do the same, so keep it to yourself.</p>
    </Frame>
  )
}

export function Start({ visit }: { visit: Visit }): ReactNode {
  return (
    <Frame title={`Your invitation starts ${inWords(visit.startsInSeconds)}`} over={visit.clientName}>
      <Particulars visit={visit} />
      <Notice tone="info">
        The doors will appear here when it starts. Open the same link when you arrive.
      </Notice>
    </Frame>
  )
}

interface ActiveProps {
  visit: Visit
  onUnlock(this: void, doorId: string): Promise<UnlockResult>
}

export function Active({ visit, onUnlock }: ActiveProps): ReactNode {
  const { usesLeft } = visit
  const doors = visit.doors.map(({ doorId, name, areaName, online }) => ({
    doorId,
    name,
    place: areaName === visit.siteName ? undefined : areaName,
    note: online ? undefined : OFFLINE,
    isDoubtful: !online,
    isInPersonOnly: usesLeft === 0,
  }))
  return (
    <Frame
      title={visit.siteName}
      over={visit.clientName}
      lead={`Until ${onSitesClock(describeEnd(visit.validTo), visit.timeZone)}. Unlock a door only when you are at it.`}
    >
      {usesLeft !== null && (
        <Notice tone={usesLeft === 0 ? 'warning' : 'info'}>
          {usesLeft === 0 ? 'That was the last unlock of this invitation' : unlocksLeft(usesLeft)}
        </Notice>
      )}
      <DoorList doors={doors} onUnlock={({ doorId }) => onUnlock(doorId)} />
    </Frame>
  )
}
