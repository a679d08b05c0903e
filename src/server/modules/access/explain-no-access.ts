import { anyOf } from '#domain/words.ts'
import { memberOf } from './explain-grants.ts'
import { type Finding, failed, note, sentence } from './findings.ts'
import type { Activation, AreaRow, Case, GroupRow } from './load-case.ts'

const GROUPS_SUGGESTED = 3

/** For a fob that does not reach the door: why each of its activations falls short, and what would not. */
export function explainNoAccess(given: Case): Finding[] {
  if (given.mark && !given.mark.term) {
    const because =
      "the fob is an installer's or a contractor's own, and that firm has no access to this site"
    return [failed('no-access', because, 'The owner can appoint the firm, or issue a fob of its own.')]
  }
  const misses = given.activations.map((activation) => describeMiss(given, activation))
  const notes = misses.flatMap((miss) => (miss ? note(sentence(miss)) : []))
  if (notes.length < misses.length)
    notes.push(note('The fob has access at sites that you cannot see. None of it reaches this door.'))
  return [...notes, failed('no-access', obstacleOf(given), remedyFor(given))]
}

function obstacleOf({ activations, areas, door }: Case): string {
  if (activations.length === 0) return 'the fob is not activated to any area or group'
  const isOnWayHome = activations.some(
    ({ areaId }) => areaId && areas.get(areaId)?.path.includes(door.areaId),
  )
  return isOnWayHome && door.groupsOnly
    ? "the door is groups-only, and none of the fob's groups grants it"
    : "none of the fob's activations reaches this door"
}

/** Nothing, for an activation that the caller cannot see. */
function describeMiss(given: Case, activation: Activation): string | undefined {
  const member = memberOf(given, activation)
  const area = activation.areaId && given.areas.get(activation.areaId)
  if (area) return `${member} is activated to ${area.fullName}${whyNotThroughArea(given, area)}`
  const group = activation.groupId && given.groups.get(activation.groupId)
  return group ? `${member} is in the group ${group.name}${whyNotThroughGroup(given, group)}` : undefined
}

function whyNotThroughArea({ door, doorArea }: Case, area: AreaRow): string {
  if (area.siteId !== door.siteId) return ', which is at another site'
  if (area.path.includes(door.areaId)) return '. This door is on the way home, but is marked groups-only'
  if (doorArea.path.includes(area.areaId))
    return '. That opens its own doors and those on the way to it, never those of the areas under it'
  return `. That opens only the way home, and ${doorArea.fullName} is not on the way`
}

function whyNotThroughGroup({ groupsGrantingDoor }: Case, group: GroupRow): string {
  const parent = groupsGrantingDoor.find(({ groupId }) => groupId === group.parentGroupId)
  const miss = ', which does not grant this door'
  return parent ? `${miss}. ${parent.name} does, but a group gets nothing from the one above it` : miss
}

function remedyFor({ door, doorArea, groupsGrantingDoor }: Case): string {
  const names = groupsGrantingDoor.slice(0, GROUPS_SUGGESTED).map((group) => group.name)
  const byGroup =
    names.length > 0
      ? `activate it to a group that grants the door, such as ${anyOf(names)}`
      : 'add the door to a group and activate the fob to that'
  return door.groupsOnly
    ? `To let it in, ${byGroup}.`
    : `To let it in, ${byGroup}. If the holder lives or works in ${doorArea.fullName}, activate it to their area instead.`
}
