import { type ReactNode, useCallback, useEffect, useState, useSyncExternalStore } from 'react'
import type { Playing } from '#domain/notice-boards/player-link.ts'
import { MINUTE_MS } from '#domain/time/durations.ts'
import { Stage } from '#stage/stage.tsx'
import { Pairing } from './pairing.tsx'
import type { Receiver, Reception } from './receiver.ts'
import { Safeguard } from './safeguard.tsx'

const TICK_MS = 1000

/** The stage goes by whole minutes. The clock is read often, as the server may correct it at any moment. */
function useMinute(now: () => number): number {
  const read = useCallback(() => Math.floor(now() / MINUTE_MS) * MINUTE_MS, [now])
  const [, setMinuteMs] = useState(read)
  useEffect(() => {
    const timer = setInterval(() => setMinuteMs(read()), TICK_MS)
    return () => clearInterval(timer)
  }, [read])
  return read()
}

interface BoardProps extends Pick<Reception, 'pictureUrls'> {
  receiver: Receiver
  playing: Playing
}

function Board({ receiver, playing: { programme, turn }, pictureUrls }: BoardProps): ReactNode {
  const nowMs = useMinute(receiver.now)
  return (
    <main className="player" data-turn={turn}>
      <div className="player-board" data-shape={programme.emergency ? undefined : programme.orientation}>
        <Stage
          programme={programme}
          nowMs={nowMs}
          pictureUrl={(pictureId) => pictureUrls.get(pictureId)}
          onShow={({ notice, sticky }) =>
            receiver.reportShowing((notice ?? sticky[0])?.noticeMessageId ?? null)
          }
        />
      </div>
    </main>
  )
}

export function Player({ receiver }: { receiver: Receiver }): ReactNode {
  const { playing, pictureUrls, code, refusal } = useSyncExternalStore(
    receiver.watch,
    () => receiver.reception,
  )
  if (!playing) return <Pairing code={code} refusal={refusal} />
  return (
    <Safeguard revision={playing.revision}>
      <Board receiver={receiver} playing={playing} pictureUrls={pictureUrls} />
    </Safeguard>
  )
}
