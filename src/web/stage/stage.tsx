import { MINUTE_MS } from '#domain/time/durations.ts'
import '@fontsource-variable/inter/wght.css'
import '@fontsource-variable/nunito/wght.css'
import '@fontsource-variable/source-serif-4/wght.css'
import {
  type CSSProperties,
  type ReactNode,
  type Ref,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
} from 'react'
import type { Look, Notice, Programme } from '#domain/notice-boards/programme.ts'
import { showingAt } from '#domain/notice-boards/showing.ts'
import { Board } from './board.tsx'
import type { Stepper } from './carousel.tsx'
import { Emergency } from './furniture.tsx'
import { type PictureUrl, PictureUrlContext } from './picture.tsx'
import classes from './stage.module.css'
import { useCanvas } from './use-canvas.ts'

export type { PictureUrl, Stepper }

/** What is on the screen. */
interface Shown {
  /** The message whose turn it is. */
  notice: Notice | null
  sticky: Notice[]
  isEmergency: boolean
  isNight: boolean
}

interface StageProps {
  programme: Programme
  /** The time, for the clock and the schedules. The caller moves it on; the rotation keeps its own pace. */
  nowMs: number
  pictureUrl: PictureUrl
  isPaused?: boolean
  ref?: Ref<Stepper>
  /** Called whenever what is on the screen changes. */
  onShow?(this: void, shown: Shown): void
}

function coloursOf(look: Look): CSSProperties {
  return {
    '--board': look.backgroundColour,
    '--board-text': look.textColour,
    '--panel': look.panelColour,
    '--panel-text': look.panelTextColour,
    '--accent': look.accentColour,
    '--accent-text': look.accentTextColour,
  } as CSSProperties
}

/** Draws and rotates a programme. It fills its parent, which must have a height. */
export function Stage({
  programme,
  nowMs,
  pictureUrl,
  isPaused = false,
  ref,
  onShow,
}: StageProps): ReactNode {
  const { look, emergency } = programme
  const boxRef = useRef<HTMLDivElement>(null)
  const canvas = useCanvas(boxRef)
  const minuteMs = Math.floor(nowMs / MINUTE_MS) * MINUTE_MS
  const showing = useMemo(() => showingAt(programme, minuteMs), [programme, minuteMs])

  const [currentId, setCurrentId] = useState<string>()
  const notice = showing.rotating.find(({ noticeMessageId }) => noticeMessageId === currentId) ?? null
  const shown = { notice, sticky: showing.sticky, isEmergency: emergency !== null, isNight: showing.isNight }
  // Between one message and the next there is a moment with neither, which nobody sees.
  const summary = canvas && (notice || showing.rotating.length === 0) ? JSON.stringify(shown) : undefined
  const tell = useEffectEvent(() => onShow?.(shown))
  useEffect(() => {
    if (summary) tell()
  }, [summary])

  return (
    <div ref={boxRef} className={classes.stage} data-typeface={look.typeface} style={coloursOf(look)}>
      {canvas && (
        <div
          className={classes.canvas}
          data-night={showing.isNight ? '' : undefined}
          style={{ width: canvas.width, height: canvas.height, transform: `scale(${canvas.scale})` }}
        >
          <PictureUrlContext value={pictureUrl}>
            {emergency ? (
              <Emergency {...emergency} />
            ) : (
              <Board
                programme={programme}
                showing={showing}
                nowMs={minuteMs}
                canvas={canvas}
                isPaused={isPaused}
                stepper={ref}
                onShow={setCurrentId}
              />
            )}
          </PictureUrlContext>
        </div>
      )}
    </div>
  )
}
