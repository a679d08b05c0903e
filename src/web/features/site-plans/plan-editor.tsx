import { Button, Group, Text } from '@mantine/core'
import { useMutation } from '@tanstack/react-query'
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react'
import { flushSync } from 'react-dom'
import { type SitePlan, sitePlanApi } from '#contracts/site-plans.ts'
import { notifySuccess } from '#kit/actions/notify.ts'
import { call } from '#kit/api/call.ts'
import { refreshAll } from '#kit/api/queries.ts'
import { UnsavedGuard } from '#kit/form/unsaved-guard.tsx'
import { ErrorAlert } from '#kit/page/error-alert.tsx'
import { Columns } from '#kit/page/page.tsx'
import { Section } from '#kit/page/section.tsx'
import { MarkerButton } from './marker-button.tsx'
import classes from './plan.module.css'
import { PlanSheet } from './plan-sheet.tsx'
import { dragWith, keptOnPlan, middleOfView, type Point, placeOn } from './pointing.ts'
import { PLAIN_LOOKS, type Thing, Tray } from './tray.tsx'

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
}
const STEP = 0.005
const STRIDE = 0.05

type Placed = Thing & Point

interface PlanEditorProps {
  plan: SitePlan
  /** As they were when editing began. */
  start: { version: number; datums: Placed[] }
  onDone(this: void): void
}

export function PlanEditor({ plan, start, onDone }: PlanEditorProps): ReactNode {
  const sheet = useRef<HTMLDivElement>(null)
  const [markers, setMarkers] = useState(start.datums)
  const [chosenId, setChosenId] = useState<string>()
  const chosen = markers.find((it) => it.id === chosenId)
  const saving = useMutation({
    mutationFn: () =>
      call(sitePlanApi.arrange, {
        sitePlanId: plan.sitePlanId,
        version: start.version,
        markers: markers.map(({ kind, id, x, y }) => ({ kind, id, x, y })),
      }),
    async onSuccess() {
      await refreshAll()
      notifySuccess('Site plan saved')
      onDone()
    },
  })

  function move(id: string, to: Point): void {
    setMarkers((all) => all.map((it) => (it.id === id ? { ...it, ...to } : it)))
  }
  function moveToPointer(id: string | undefined, point: Point): void {
    if (id && sheet.current) move(id, placeOn(sheet.current, point))
  }
  function takeOff(id: string): void {
    setMarkers(markers.filter((it) => it.id !== id))
    sheet.current?.closest('section')?.focus()
  }
  function place(thing: Thing, point?: Point): void {
    const box = sheet.current
    if (!box || (point && !document.elementsFromPoint(point.x, point.y).includes(box))) return
    flushSync(() =>
      setMarkers([...markers, { ...thing, ...(point ? placeOn(box, point) : middleOfView(box)) }]),
    )
    box.querySelector<HTMLElement>('button:last-of-type')?.focus()
  }
  function onKey(marker: Placed, event: KeyboardEvent): void {
    if (event.key === 'Delete' || event.key === 'Backspace') takeOff(marker.id)
    const arrow = ARROWS[event.key]
    if (!arrow) return
    event.preventDefault()
    const distance = event.shiftKey ? STRIDE : STEP
    move(marker.id, keptOnPlan({ x: marker.x + arrow.x * distance, y: marker.y + arrow.y * distance }))
  }

  const main = (
    <PlanSheet
      plan={plan}
      sheet={sheet}
      note="Drag a marker, or choose it and then tap its place. Arrow keys move it, further with Shift."
      onPoint={(point) => moveToPointer(chosenId, point)}
    >
      {markers.map((marker) => (
        <MarkerButton
          key={marker.id}
          at={marker}
          look={PLAIN_LOOKS[marker.kind]}
          caption={marker.name}
          className={classes.movable}
          aria-label={marker.name}
          aria-pressed={marker.id === chosenId}
          onFocus={() => setChosenId(marker.id)}
          onKeyDown={(event) => onKey(marker, event)}
          onPointerDown={(event) => {
            setChosenId(marker.id)
            dragWith(event, { move: (point) => moveToPointer(marker.id, point) })
          }}
        />
      ))}
    </PlanSheet>
  )
  const aside = (
    <>
      <Section title="Arranging">
        <Text size="sm" role="status" mb="sm">
          {chosen
            ? `${chosen.name} is ${(100 * chosen.x).toFixed(1)}% across and ${(100 * chosen.y).toFixed(1)}% down.`
            : 'Nothing changes for anyone else until you save.'}
        </Text>
        <Group gap="xs">
          <Button variant="default" onClick={onDone}>
            Cancel
          </Button>
          <Button loading={saving.isPending} onClick={() => saving.mutate()}>
            Save
          </Button>
          {chosen && (
            <Button variant="default" onClick={() => takeOff(chosen.id)}>
              Take off
            </Button>
          )}
        </Group>
      </Section>
      <Tray siteId={plan.siteId} placed={markers} onPlace={place} />
    </>
  )
  return (
    <>
      {saving.error && <ErrorAlert error={saving.error} />}
      <Columns main={main} aside={aside} />
      <UnsavedGuard isDirty={() => markers !== start.datums} />
    </>
  )
}
