import { type ReactNode, useEffect, useState } from 'react'
import { LockFill, UnlockFill } from 'react-bootstrap-icons'
import type { UnlockResult } from '#contracts/remote-unlock.ts'
import { asFailure } from './api.ts'
import { type Outcome, outcomeOf } from './unlock-words.ts'

const FAILURE_SHOWN_MS = 12_000
const NO_REPLY: Outcome = { tone: 'bad', words: 'No reply came. Check your signal and try again' }

export interface ListedDoor {
  doorId: string
  name: string
  /** Where it is. */
  place?: string | undefined
  /** How it stands, in a few words. */
  note?: string | undefined
  /** It is not expected to open. It can still be tried, as the list may be out of date. */
  isDoubtful?: boolean | undefined
  /** What its button says, if not "Unlock". */
  action?: string | undefined
  /** It never opens from a phone, and has no button. */
  isInPersonOnly?: boolean | undefined
}

/** A button under a door's name. */
interface Way {
  label: string
  unlock(this: void): Promise<UnlockResult | undefined>
}

interface DoorListProps<Door extends ListedDoor> {
  doors: readonly Door[]
  /** Gives nothing if the user thought better of it. Whatever it throws is shown on the door. */
  onUnlock(this: void, door: Door): Promise<UnlockResult | undefined>
  /** Other buttons for a door, beside Unlock. */
  otherWays?(this: void, door: Door): Way[]
}

export function DoorList<Door extends ListedDoor>({
  doors,
  onUnlock,
  otherWays,
}: DoorListProps<Door>): ReactNode {
  return (
    <ul className="stack">
      {doors.map((door) => (
        <DoorCard
          key={door.doorId}
          door={door}
          ways={[
            { label: door.action ?? 'Unlock', unlock: () => onUnlock(door) },
            ...(otherWays?.(door) ?? []),
          ]}
        />
      ))}
    </ul>
  )
}

function DoorCard({ door, ways }: { door: ListedDoor; ways: Way[] }): ReactNode {
  const [busyWay, setBusyWay] = useState<string>()
  const [shown, setShown] = useState<Outcome & { ms: number }>()
  useEffect(() => {
    const timer = shown && setTimeout(() => setShown(undefined), shown.ms)
    return () => clearTimeout(timer)
  }, [shown])

  // A second tap would cost a guest another use, and count as a second entry to a zone.
  const isOpen = shown?.tone === 'good'

  async function attempt({ label, unlock }: Way): Promise<void> {
    if (busyWay || isOpen) return
    setBusyWay(label)
    setShown(undefined)
    try {
      const answer = await unlock()
      const ms = answer?.result === 'unlocked' ? answer.seconds * 1000 : FAILURE_SHOWN_MS
      setShown(answer && { ...outcomeOf(answer), ms })
      if (answer?.result === 'unlocked' && 'vibrate' in navigator) navigator.vibrate(60)
    } catch (error) {
      const { status, message } = asFailure(error)
      setShown({ ...(status === 0 ? NO_REPLY : { tone: 'bad', words: message }), ms: FAILURE_SHOWN_MS })
    }
    setBusyWay(undefined)
  }

  const Icon = isOpen ? UnlockFill : LockFill
  return (
    <li className="card door" data-tone={shown?.tone} aria-label={door.name}>
      <div className="row">
        <span className="badge">
          <Icon aria-hidden />
        </span>
        <div>
          <strong>{door.name}</strong>
          {door.place && <p className="dimmed">{door.place}</p>}
          <p className="state" role="status" data-doubtful={door.isDoubtful || undefined}>
            {busyWay ? 'Asking the door…' : (shown?.words ?? door.note)}
          </p>
        </div>
      </div>
      {!door.isInPersonOnly && (
        <div className="ways">
          {ways.map((way, index) => (
            <button
              key={way.label}
              type="button"
              className={index > 0 || door.isDoubtful ? 'button soft' : 'button'}
              aria-label={`${way.label} ${door.name}`}
              aria-busy={busyWay === way.label}
              aria-disabled={isOpen}
              onClick={() => void attempt(way)}
            >
              {way.label}
            </button>
          ))}
        </div>
      )}
    </li>
  )
}
