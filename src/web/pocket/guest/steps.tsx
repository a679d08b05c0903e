import type { ReactNode } from 'react'
import type { Visit } from '#contracts/guests.ts'
import type { UnlockResult } from '#contracts/remote-unlock.ts'
import { describeEnd, withWeekday } from '#domain/invitations/window.ts'
import { localDateTimeAt } from '#domain/time/time-zones.ts'
import { capitalise } from '#domain/words.ts'
import { DoorList } from '#pocket/kit/door-list.tsx'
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

const unlocksLeft = (count: number): string => `${count} ${count === 1 ? 'unlock' : 'unlocks'} left`

function Particulars({ visit }: { visit: Visit }): ReactNode {
  const { siteName, address, validFrom, validTo, timeZone, usesLeft } = visit
  const facts = {
    Where: [siteName, address].filter(Boolean).join('\n'),
    From: onSitesClock(withWeekday(validFrom), timeZone),
    Until: onSitesClock(capitalise(describeEnd(validTo)), timeZone),
    ...(usesLeft !== null && { Uses: unlocksLeft(usesLeft) }),
  }
  return (
    <dl className="card facts">
      {Object.entries(facts).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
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
