import { randomUUID } from 'node:crypto'
import { AREA_SEPARATOR } from '#contracts/areas.ts'
import { NAME_LENGTH } from '#contracts/core/fields.ts'
import { asReadBack } from '#platform/spreadsheets/sheet.ts'

/** More than this is a column mapped by mistake. */
const MAX_NEW_GROUPS = 500

export interface KnownGroup {
  /** For a new group this stands in until it is made. */
  groupId: string
  parentGroupId: string | null
  name: string
  siteId: string | null
  isNew: boolean
  isVisible: boolean
  /** Whether the user may activate to it: it is their sites', and grants nothing elsewhere. */
  isWithinLimits: boolean
}

const groupKey = (name: string): string => asReadBack(name).toLowerCase()

/** Finds groups by name, or by "Parent / Name" or "/ Name" where two share one, and plans those that are missing. */
export class GroupFinder {
  readonly #byName = new Map<string, KnownGroup[]>()
  #newCount = 0

  constructor(groups: readonly KnownGroup[]) {
    const byId = new Map(groups.map((group) => [group.groupId, group]))
    for (const group of groups) {
      const parent = byId.get(group.parentGroupId ?? '')
      // A hidden group matters only where it stops another of its name from being made.
      if (group.isVisible || !parent) this.#add(group.name, group)
      if (group.isVisible && !parent) this.#add(AREA_SEPARATOR + group.name, group)
      if (group.isVisible && parent?.isVisible) this.#add(parent.name + AREA_SEPARATOR + group.name, group)
    }
  }

  /** A comma parts a list, unless it is in the name of a group that exists. */
  namesIn(cell: string): string[] {
    const isKnown = (name: string): boolean => this.#byName.has(groupKey(name))
    if (!cell.includes('\n') && isKnown(cell)) return [cell]
    return cell
      .split('\n')
      .flatMap((line) => (isKnown(line) ? line : line.split(/ ?[;|] ?/)))
      .flatMap((part) => (isKnown(part) ? part : part.split(/ ?, ?/)))
      .filter(Boolean)
  }

  find(name: string): { group: KnownGroup } | { problem: string } {
    const all = this.#byName.get(groupKey(name))
    if (!all) return this.#plan(name)
    const [group, ...others] = all.filter(({ isVisible }) => isVisible)
    if (!group) return { problem: `The name ${name} is already used by another group` }
    if (others.length === 0) return { group }
    return { problem: `More than one group is called ${name}. Write it as Parent group / ${name}` }
  }

  #plan(name: string): { group: KnownGroup } | { problem: string } {
    if (name.length > NAME_LENGTH)
      return { problem: `A group's name must be at most ${NAME_LENGTH} characters` }
    if (++this.#newCount > MAX_NEW_GROUPS) {
      return { problem: `There is no group called ${name}, and one import creates at most ${MAX_NEW_GROUPS}` }
    }
    const flags = { isNew: true, isVisible: true, isWithinLimits: true }
    const group = { groupId: randomUUID(), parentGroupId: null, name, siteId: null, ...flags }
    this.#add(name, group)
    return { group }
  }

  #add(name: string, group: KnownGroup): void {
    this.#byName.set(groupKey(name), [...(this.#byName.get(groupKey(name)) ?? []), group])
  }
}
