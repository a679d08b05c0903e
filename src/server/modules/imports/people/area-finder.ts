import { AREA_SEPARATOR, MAX_DEPTH } from '#contracts/areas.ts'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import type { Remedy } from '#contracts/person-imports.ts'
import type { NewArea } from '#modules/sites/index.ts'
import { compactUuid } from '#platform/memory.ts'
import { forEachPaced } from '#platform/pacing.ts'
import { asReadBack } from '#platform/spreadsheets/sheet.ts'
import { type AreaType, guessAreaType } from './guess-area-type.ts'
import { nameKey } from './names.ts'

export interface Place extends NewArea {
  /** Set on an area that does not exist yet. */
  planned?: { parent: Place | undefined; typeName: string }
}

type Finding = { place: Place } | { problem: string; remedy?: Remedy }

const TOP = ''
const CHOOSE_BASE = 'Write it in full, or choose the site or block that the file is about'

/** "Flat 12", "Apt. 12" and "12" are one flat. */
const areaKey = (name: string): string => nameKey(name).replace(/^(flat|apartment|apt|no)\.? ?(?=\d)/, '')

function addTo(index: Map<string, Place[]>, key: string, place: Place): void {
  const places = index.get(key)
  if (places) places.push(place)
  else index.set(key, [place])
}

/** Finds the areas that a file names, in full or in part, and plans those that are missing. */
export class AreaFinder {
  readonly #types: AreaType[]
  readonly #byId = new Map<string, Place>()
  /** Each is keyed by an area's id and a name: its children, and all the areas under it. */
  readonly #children = new Map<string, Place[]>()
  readonly #descendants = new Map<string, Place[]>()
  readonly #byFullName = new Map<string, Place[]>()
  readonly #found = new Map<string, Finding>()
  #base: Place | undefined

  private constructor(types: AreaType[]) {
    this.#types = types
  }

  static async over(places: Place[], types: AreaType[], baseAreaId: string | undefined): Promise<AreaFinder> {
    const finder = new AreaFinder(types)
    await forEachPaced(places, (place) => finder.#add(place))
    finder.#base = finder.byId(baseAreaId)
    return finder
  }

  get base(): Place | undefined {
    return this.#base
  }

  byId(areaId: string | null | undefined): Place | undefined {
    return this.#byId.get(areaId ?? TOP)
  }

  find(parts: string[]): Finding {
    const key = parts.join('\n')
    const finding =
      this.#found.get(key) ??
      this.#checked(this.#named(key) ?? this.#walk(parts.flatMap((it) => this.#split(it))))
    this.#found.set(key, finding)
    return finding
  }

  /** A full name, as an export writes it, needs no splitting. */
  #named(text: string): Finding | undefined {
    const [place, other] = this.#base ? [] : (this.#byFullName.get(asReadBack(text)) ?? [])
    return place && !other ? { place } : undefined
  }

  #add(place: Place): void {
    const key = areaKey(place.name)
    this.#byId.set(place.areaId, place)
    addTo(this.#children, `${place.parentAreaId ?? TOP}/${key}`, place)
    // A planned area answers only to its full path, so that the order of the rows does not matter.
    if (place.planned) return
    addTo(this.#byFullName, asReadBack(place.fullName), place)
    for (const above of [TOP, ...place.path.slice(0, -1)]) addTo(this.#descendants, `${above}/${key}`, place)
  }

  /** A slash between digits is part of a name, as in Scotland's Flat 2/1. */
  #split(text: string): string[] {
    const isKnown = (name: string): boolean => this.#descendants.has(`${TOP}/${areaKey(name)}`)
    if (isKnown(text)) return [text]
    const path = text.split(/ \/ |[>\\]/.test(text) ? / \/ | ?[>\\] ?/ : / ?(?:(?<!\d)\/|\/(?!\d)) ?/)
    // An address runs the other way: "Flat 1, Alder House".
    const address = text.split(/ ?, ?/).reverse()
    const isAddress = path.length === 1 && isKnown(address[0] ?? '')
    return (isAddress ? address : path).filter(Boolean)
  }

  /** A child, or failing that an area further down, so that a path may leave out a floor. */
  #under(parent: Place | undefined, name: string): Place[] {
    const key = `${parent?.areaId ?? TOP}/${areaKey(name)}`
    const places = this.#children.get(key) ?? this.#descendants.get(key) ?? []
    const exact = places.filter((place) => place.name.toLowerCase() === name.toLowerCase())
    return exact.length > 0 && this.#children.has(key) ? exact : places
  }

  /** A path may begin with the base area, or with one above it. */
  #first(name: string): Place[] {
    const line = this.#base?.path.flatMap((areaId) => this.byId(areaId) ?? []) ?? []
    const named = line.findLast((place) => areaKey(place.name) === areaKey(name))
    if (named) return [named]
    const inside = this.#under(this.#base, name)
    return inside.length > 0 ? inside : (this.#children.get(`${TOP}/${areaKey(name)}`) ?? [])
  }

  #walk(names: string[]): Finding {
    let reached: Place[] = []
    let depth = 0
    for (const name of names) {
      const next = depth === 0 ? this.#first(name) : reached.flatMap((parent) => this.#under(parent, name))
      if (next.length === 0) break
      reached = [...new Set(next)]
      depth++
    }
    if (reached.length > 1) {
      const choices = reached.slice(0, 2).map((place) => place.fullName)
      const problem = `${names[depth - 1]} could be ${choices.join(' or ')}. ${CHOOSE_BASE}`
      return { problem, remedy: 'baseAreaId' }
    }
    return this.#plan(reached[0] ?? this.#base, names.slice(depth))
  }

  #plan(parent: Place | undefined, [name, ...below]: string[]): Finding {
    if (name === undefined) return parent ? { place: parent } : { problem: 'Area has no name' }
    if (name.length > NAME_LENGTH)
      return { problem: `An area's name must be at most ${NAME_LENGTH} characters` }
    const above = parent?.path ?? []
    if (above.length >= MAX_DEPTH) return { problem: `Areas can be at most ${MAX_DEPTH} levels deep` }

    const type = guessAreaType(this.#types, parent?.areaTypeId, name, below.length > 0)
    if (!type && parent)
      return { problem: `${parent.fullName} has no ${name}, and cannot have areas under it` }
    if (!type) return { problem: `There is no area called ${name}. ${CHOOSE_BASE}`, remedy: 'baseAreaId' }

    const areaId = compactUuid()
    const place: Place = {
      areaId,
      siteId: parent?.siteId ?? areaId,
      parentAreaId: parent?.areaId ?? null,
      path: [...above, areaId],
      name,
      fullName: parent ? parent.fullName + AREA_SEPARATOR + name : name,
      areaTypeId: type.areaTypeId,
      planned: { parent, typeName: type.name },
    }
    this.#add(place)
    return this.#plan(place, below)
  }

  #checked(finding: Finding): Finding {
    if ('problem' in finding) return finding
    const { path, fullName, areaTypeId } = finding.place
    if (this.#base && !path.includes(this.#base.areaId)) {
      return { problem: `${fullName} is not within ${this.#base.fullName}` }
    }
    const type = this.#types.find((it) => it.areaTypeId === areaTypeId)
    return type?.canHaveTokens ? finding : { problem: `${fullName} is of a type that cannot have fobs` }
  }
}

/** The areas that must be made for this one to exist, from the top down. */
export function missingFor(place: Place | undefined): Place[] {
  return place?.planned ? [...missingFor(place.planned.parent), place] : []
}
