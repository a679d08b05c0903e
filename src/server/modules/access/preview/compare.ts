import { type AccessPreview, MOST_NAMED, type PreviewSide } from '#contracts/access-preview.ts'
import type { DoorFacts, Doors, Snapshot } from './snapshot.ts'

type SideName = 'gains' | 'losses' | 'changes'

type Holder = { name: string; personId: string | null; personName: string | null }

/** What one kind of fob goes through, and every fob that does. */
type Shift = Record<SideName, string[]> & {
  isShutOut: boolean
  /** A fob may change hands. It is its old holder who loses doors, and its new one who gains. */
  fobs: { fobId: string; was: Holder; willBe: Holder }[]
}

/** What the caller may be told of. */
interface Sight {
  door(facts: DoorFacts): boolean
  fob(fobId: string): boolean
  holders: boolean
}

const NONE: Doors = new Map()
const NATURAL = new Intl.Collator('en-GB', { numeric: true })

export function compare(before: Snapshot, after: Snapshot, sight: Sight): AccessPreview {
  const doors = new Map([...before.doors, ...after.doors].filter(([, facts]) => sight.door(facts)))
  const shifts = new Map<Doors, Map<Doors, Shift>>()

  for (const [fobId, latest] of new Map([...before.fobs, ...after.fobs])) {
    const was = before.fobs.get(fobId)?.doors ?? NONE
    const willBe = after.fobs.get(fobId)?.doors ?? NONE
    const fromHere = shifts.get(was) ?? new Map<Doors, Shift>()
    const shift = fromHere.get(willBe) ?? shiftBetween(was, willBe, doors)
    shifts.set(was, fromHere.set(willBe, shift))
    shift.fobs.push({ fobId, was: before.fobs.get(fobId) ?? latest, willBe: latest })
  }

  const all = [...shifts.values()].flatMap((fromHere) => [...fromHere.values()])
  return {
    gains: sideOf('gains', all, doors, sight),
    losses: sideOf('losses', all, doors, sight),
    changes: sideOf('changes', all, doors, sight),
    shutOutCount: all.reduce((sum, shift) => sum + (shift.isShutOut ? shift.fobs.length : 0), 0),
    heldOpen: compareHeldOpen(before.heldOpen, after.heldOpen, doors),
  }
}

function compareHeldOpen(
  was: Doors,
  willBe: Doors,
  inSight: ReadonlyMap<string, DoorFacts>,
): AccessPreview['heldOpen'] {
  return [...inSight]
    .filter(([doorId]) => was.get(doorId) !== willBe.get(doorId))
    .map(([doorId, { name, areaName }]) => {
      const ifHeldBefore = willBe.has(doorId) ? 'other-hours' : 'ends'
      return { doorId, name, areaName, change: was.has(doorId) ? ifHeldBefore : 'begins' } as const
    })
    .toSorted((a, b) => NATURAL.compare(a.name, b.name))
}

function shiftBetween(was: Doors, willBe: Doors, inSight: ReadonlyMap<string, DoorFacts>): Shift {
  const had = [...was.keys()].filter((doorId) => inSight.has(doorId))
  const has = [...willBe.keys()].filter((doorId) => inSight.has(doorId))
  return {
    gains: has.filter((doorId) => !was.has(doorId)),
    losses: had.filter((doorId) => !willBe.has(doorId)),
    changes: has.filter((doorId) => was.has(doorId) && was.get(doorId) !== willBe.get(doorId)),
    isShutOut: had.length > 0 && has.length === 0,
    fobs: [],
  }
}

function sideOf(
  name: SideName,
  all: readonly Shift[],
  doors: ReadonlyMap<string, DoorFacts>,
  sight: Sight,
): PreviewSide {
  const shifts = all.filter((shift) => shift[name].length > 0)
  const fobCounts = new Map<string, number>()
  for (const shift of shifts) {
    for (const doorId of shift[name]) fobCounts.set(doorId, (fobCounts.get(doorId) ?? 0) + shift.fobs.length)
  }
  const fobs = shifts.flatMap((shift) =>
    shift.fobs.map(({ fobId, was, willBe }) => {
      const held = name === 'losses' ? was : willBe
      const holder = { personId: held.personId, personName: sight.holders ? held.personName : null }
      return { fobId, name: held.name, ...holder, doorIds: shift[name], isShutOut: shift.isShutOut }
    }),
  )

  return {
    fobCount: fobs.length,
    personCount: new Set(fobs.flatMap(({ personId }) => personId ?? [])).size,
    doorCount: fobCounts.size,
    doors: [...fobCounts]
      .map(([doorId, fobCount]) => ({
        doorId,
        name: doors.get(doorId)?.name ?? '',
        areaName: doors.get(doorId)?.areaName ?? '',
        fobCount,
      }))
      .toSorted((a, b) => b.fobCount - a.fobCount || NATURAL.compare(a.name, b.name))
      .slice(0, MOST_NAMED),
    fobs: fobs
      .filter(({ fobId }) => sight.fob(fobId))
      .toSorted(
        (a, b) =>
          Number(b.isShutOut) - Number(a.isShutOut) ||
          NATURAL.compare(a.personName ?? a.name, b.personName ?? b.name),
      )
      .slice(0, MOST_NAMED)
      .map(({ personId: _personId, doorIds, ...fob }) => ({ ...fob, doorIds: doorIds.slice(0, MOST_NAMED) })),
  }
}
