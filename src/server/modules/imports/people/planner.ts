import type { FieldDefinition } from '#contracts/custom-fields.ts'
import type { PersonImportOptions } from '#contracts/person-imports.ts'
import { isEightHexDigits } from '#domain/identifiers/keycode.ts'
import { type Actor, ownsSite } from '#platform/http/actor.ts'
import { type AreaFinder, missingFor, type Place } from './area-finder.ts'
import { checkRights, type RowSteps } from './check-rights.ts'
import { GroupFinder, type KnownGroup } from './group-finder.ts'
import { matchPerson } from './match-person.ts'
import { Plan } from './plan.ts'
import { planGroup, planHome } from './plan-access.ts'
import { type FobSetting, type FobStep, planFob } from './plan-fob.ts'
import { planPerson } from './plan-person.ts'
import type { KnownPerson, Register } from './register.ts'
import { fault, namesPerson, type RowDraft } from './row-draft.ts'

const MAX_GROUPS = 50

interface Surroundings {
  actor: Actor
  options: PersonImportOptions
  areas: AreaFinder
  takesEmptyAreas: boolean
  customFields: FieldDefinition[]
  groups: KnownGroup[]
  register: Register
  digestOf: FobSetting['digestOf']
}

/** Decides what each row will do, in the file's order. A row with an error leaves no trace in the plan. */
export class Planner {
  readonly plan = new Plan()
  /** What is missing and not to be created. */
  readonly declinedAreas = new Set<Place>()
  readonly declinedGroups = new Set<KnownGroup>()
  readonly #around: Surroundings
  readonly #groups: GroupFinder
  readonly #groupsBeyondLimits: ReadonlySet<string>
  readonly #rowsByKeycode = new Map<string, number>()
  readonly #rowsByReference = new Map<string, number>()

  constructor(surroundings: Surroundings) {
    this.#around = surroundings
    this.#groups = new GroupFinder(surroundings.groups)
    this.#groupsBeyondLimits = new Set(
      surroundings.groups.flatMap((it) => (it.isWithinLimits ? [] : it.groupId)),
    )
  }

  add(draft: RowDraft): void {
    const { actor, register } = this.#around
    this.#checkIdentifiers(draft)
    const place = this.#findPlace(draft)
    const groups = this.#findGroups(draft)
    const steps = draft.errors.length === 0 ? this.#stepsFor(draft, place, groups) : undefined
    if (steps && draft.errors.length === 0) checkRights(draft, steps, actor, this.#groupsBeyondLimits)

    if (steps && draft.errors.length === 0) draft.action = this.plan.accept(draft.row, steps, register)
    draft.notes = draft.action === 'error' ? [] : [...new Set(draft.notes)]
  }

  #checkIdentifiers(draft: RowDraft): void {
    const { fobsByKeycode, keycodesByReference } = this.#around.register
    const { keycode: first, keycodes, reference } = draft.values
    for (const keycode of keycodes.filter(isEightHexDigits)) {
      const earlier = this.#rowsByKeycode.get(keycode)
      if (earlier) fault(draft, 'keycode', `Keycode ${keycode} is a duplicate of the one in row ${earlier}`)
      else this.#rowsByKeycode.set(keycode, draft.row)
      if (fobsByKeycode.get(keycode)?.isVisible === false) {
        fault(draft, 'keycode', `Keycode ${keycode} is a duplicate of one beyond your sites`)
      }
    }
    if (!reference || !first) return

    const key = reference.toLowerCase()
    const earlier = this.#rowsByReference.get(key)
    if (earlier)
      return fault(draft, 'reference', `Reference ${reference} is a duplicate of the one in row ${earlier}`)
    this.#rowsByReference.set(key, draft.row)
    if (keycodesByReference.has(key) && keycodesByReference.get(key) !== first) {
      fault(draft, 'reference', `Reference ${reference} is a duplicate of another fob's`)
    }
  }

  #findPlace(draft: RowDraft): Place | undefined {
    if (draft.areaParts.length === 0) return undefined
    const finding = this.#around.areas.find(draft.areaParts)
    if ('problem' in finding) return fault(draft, 'area', finding.problem, finding.remedy)

    const { place } = finding
    draft.values.area = place.fullName
    if (!place.planned || this.#around.options.createAreas) return place
    for (const missing of missingFor(place)) this.declinedAreas.add(missing)
    return fault(draft, 'area', `There is no area called ${place.fullName}`)
  }

  #findGroups(draft: RowDraft): KnownGroup[] {
    const groups = new Set<KnownGroup>()
    const names = draft.groupCells.flatMap((cell) => this.#groups.namesIn(cell))
    if (names.length > MAX_GROUPS) fault(draft, 'groups', `A row can have at most ${MAX_GROUPS} groups`)
    for (const name of names.slice(0, MAX_GROUPS)) {
      const finding = this.#groups.find(name)
      if ('problem' in finding) fault(draft, 'groups', finding.problem)
      else groups.add(finding.group)
    }
    draft.values.groups = [...groups].map((group) => group.name)
    for (const group of groups) {
      if (!group.isNew || this.#around.options.createGroups) continue
      this.declinedGroups.add(group)
      fault(draft, 'groups', `There is no group called ${group.name}`)
    }
    return [...groups]
  }

  #stepsFor(draft: RowDraft, place: Place | undefined, groups: KnownGroup[]): RowSteps | undefined {
    const { actor, options, areas, register, digestOf, takesEmptyAreas } = this.#around
    const { keycodes } = draft.values
    const hasPerson = namesPerson(draft.values)
    const isEmptyArea = takesEmptyAreas && keycodes.length === 0 && !hasPerson && groups.length === 0
    if (keycodes.length === 0) checkWithoutFob(draft, hasPerson || isEmptyArea)

    const known = keycodes.flatMap((keycode) => register.fobsByKeycode.get(keycode) ?? [])
    const clues = { draft, fobs: known, place, namesakes: options.namesakes }
    const matched = hasPerson ? matchPerson(register, clues) : undefined
    if (draft.errors.length > 0) return undefined

    const siteId = this.#owningSite(place, matched)
    const hasOwnDates = hasPerson && (options.datesFor === 'person' || keycodes.length === 0)
    const own = {
      siteId,
      hasDates: hasOwnDates,
      customFields: this.#customFieldsOf(draft, 'person', hasPerson),
    }
    const person = hasPerson ? planPerson(draft, matched, own) : undefined
    const customFields = this.#customFieldsOf(draft, 'fob', keycodes.length > 0)
    const setting = { holder: person?.known, siteId, hasDates: !hasOwnDates, digestOf, customFields }
    const fobs = keycodes.map((keycode) =>
      planFob(draft, keycode, register.fobsByKeycode.get(keycode), setting),
    )

    const members = { person: person?.known, fobs }
    const holderOf = (fob: FobStep): KnownPerson | undefined =>
      register.peopleById.get(fob.before?.personId ?? '')
    const access = [
      ...(place ? planHome(draft, place, members, { areas, scope: actor }) : []),
      ...groups.flatMap((group) => planGroup(draft, group, members, holderOf)),
    ]
    return { person, fobs, access, siteId, emptyArea: isEmptyArea ? place : undefined }
  }

  #customFieldsOf(draft: RowDraft, kind: 'person' | 'fob', isOnRow: boolean): FieldDefinition[] {
    const fields = this.#around.customFields.filter(({ objectType }) => objectType === kind)
    const stray = !isOnRow && fields.find(({ customFieldId }) => customFieldId in draft.values.customValues)
    if (stray)
      fault(
        draft,
        'row',
        `${stray.name} goes with a ${kind}, and the row has no ${kind === 'fob' ? 'keycode' : 'name'}`,
      )
    return fields
  }

  #owningSite(place: Place | undefined, holder: KnownPerson | undefined): string | null {
    const { actor, areas } = this.#around
    const holdersSite = holder && ownsSite(actor, holder.siteId) ? holder.siteId : null
    const onlySite = actor.siteIds?.length === 1 ? actor.siteIds[0] : null
    return place?.siteId ?? areas.base?.siteId ?? holdersSite ?? onlySite ?? null
  }
}

function checkWithoutFob(draft: RowDraft, hasOtherPurpose: boolean): void {
  const { pin, reference, status } = draft.values
  if (!hasOtherPurpose) return fault(draft, 'row', 'The row has neither a name nor a keycode')
  if (pin) fault(draft, 'pin', 'A PIN goes with a fob, and the row has no keycode')
  if (reference) fault(draft, 'reference', 'A reference goes with a fob, and the row has no keycode')
  if (status && status !== 'live')
    fault(draft, 'status', `Only a fob can be ${status}, and the row has no keycode`)
}
