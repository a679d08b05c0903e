import { isBlocked } from '#domain/access/rules.ts'
import type { Scope } from '#platform/database/work.ts'
import { ownsSite } from '#platform/http/actor.ts'
import type { AreaFinder, Place } from './area-finder.ts'
import type { KnownGroup } from './group-finder.ts'
import type { FobStep } from './plan-fob.ts'
import type { KnownPerson, Link } from './register.ts'
import type { RowDraft } from './row-draft.ts'

/** One activation to be made: of `fob` where there is one, and else of `person`. */
export interface AccessStep {
  fob: FobStep | undefined
  person: KnownPerson | undefined
  target: Place | KnownGroup
  primary: 'no' | 'yes' | 'instead'
}

interface Members {
  person: KnownPerson | undefined
  fobs: FobStep[]
}

export const targetIdOf = (target: Place | KnownGroup): string =>
  'areaId' in target ? target.areaId : target.groupId
export const targetNameOf = (target: Place | KnownGroup): string =>
  'areaId' in target ? target.fullName : target.name

const isUsable = ({ before }: FobStep): boolean => !before || !isBlocked(before.status)

/** Whether an activation is called for: none is in force, and none was ended. */
function isWanted(draft: RowDraft, target: Place | KnownGroup, inForce: Link[], history: Link[]): boolean {
  const targetId = targetIdOf(target)
  if (inForce.some((link) => link.targetId === targetId && !link.isEnded)) return false
  const past = history.filter((link) => link.targetId === targetId)
  if (past.length === 0 || past.some((link) => !link.isEnded)) return true
  draft.notes.push(`Access to ${targetNameOf(target)} was ended, and is not given back`)
  return false
}

/** A fob is activated to the row's area as its home. Someone with no fob is activated themselves. */
export function planHome(
  draft: RowDraft,
  place: Place,
  { person, fobs }: Members,
  { areas, scope }: { areas: AreaFinder; scope: Scope },
): AccessStep[] {
  if (fobs.length === 0 && person) {
    const links = [...person.links, ...person.fobLinks]
    if (!isWanted(draft, place, links, links)) return []
    if (person.before) draft.notes.push(`Gains access to ${place.fullName}`)
    return [{ fob: undefined, person, target: place, primary: 'no' }]
  }

  // A fob that they already hold has their own activations.
  const inForce = (fob: FobStep): Link[] =>
    person && fob.before?.personId === person.personId ? [...fob.links, ...person.links] : fob.links
  return fobs
    .filter(
      (fob) =>
        isUsable(fob) && isWanted(draft, place, inForce(fob), [...fob.links, ...(person?.links ?? [])]),
    )
    .map((fob) => {
      const home = fob.links.find((link) => link.isPrimary)
      const homeName = areas.byId(home?.targetId)?.fullName
      const stillOpens = homeName ? `. It still opens ${homeName}, until you end that on its page` : ''
      if (fob.before) draft.notes.push(`Fob ${fob.keycode} is activated to ${place.fullName}${stillOpens}`)
      if (!home) return { fob, person, target: place, primary: 'yes' }
      // A home at a site that the user cannot see stays the home.
      return { fob, person, target: place, primary: ownsSite(scope, home.siteId) ? 'instead' : 'no' }
    })
}

/** Groups go to the person, or to the fobs of a row that names nobody. */
export function planGroup(
  draft: RowDraft,
  group: KnownGroup,
  { person, fobs }: Members,
  holderOf: (fob: FobStep) => KnownPerson | undefined,
): AccessStep[] {
  if (person) {
    if (!isWanted(draft, group, person.links, [...person.links, ...person.fobLinks])) return []
    if (person.before) draft.notes.push(`Joins ${group.name}`)
    return [{ fob: undefined, person, target: group, primary: 'no' }]
  }

  return fobs.filter(isUsable).flatMap((fob) => {
    const links = [...fob.links, ...(holderOf(fob)?.links ?? [])]
    if (!isWanted(draft, group, links, links)) return []
    if (fob.before) draft.notes.push(`Fob ${fob.keycode} joins ${group.name}`)
    return { fob, person, target: group, primary: 'no' }
  })
}
