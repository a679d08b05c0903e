import fc from 'fast-check'
import { expect, it } from 'vitest'
import { accessApi } from '#contracts/access.ts'
import { activationApi } from '#contracts/activations.ts'
import { WEEKDAYS } from '#domain/time/time-profile.ts'
import { addDoorIn, addGroup, addTimeProfile } from '#testing/access-records.ts'
import { addArea, addFob, addPerson, addSite } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const AREAS = 7
const GROUPS = 3
const NOON = '2027-01-11T12:00:00Z'

const index = (count) => fc.nat({ max: count - 1 })
const listOf = (item, length) => fc.array(item, { minLength: length, maxLength: length })
const hours = fc.constantFrom('always', 'always', 'days', 'nights')
const activations = fc.array(
  fc.oneof(fc.record({ area: index(AREAS) }), fc.record({ group: index(GROUPS) })),
  {
    maxLength: 2,
  },
)

/** Each area stands under an earlier one or is a site, and has one door. Each group stands under the last. */
const plans = fc.noBias(
  fc.record({
    parents: fc.tuple(
      fc.constant(null),
      ...Array.from({ length: AREAS - 1 }, (_, earlier) => fc.option(index(earlier + 1), { freq: 6 })),
    ),
    groupsOnly: listOf(fc.constantFrom(false, false, true), AREAS),
    groups: listOf(
      fc.uniqueArray(fc.record({ of: fc.constantFrom('door', 'area'), place: index(AREAS), hours }), {
        maxLength: 3,
        selector: (grant) => JSON.stringify(grant),
      }),
      GROUPS,
    ),
    holder: activations,
    fobs: listOf(fc.record({ isHeld: fc.boolean(), own: activations }), 2),
  }),
)

function walk({ parents, groupsOnly, groups, holder }, { isHeld, own }, door) {
  const isAtOrUnder = (area, top) => area !== null && (area === top || isAtOrUnder(parents[area], top))
  const found = [...own, ...(isHeld ? holder : [])].flatMap(({ area, group }) => {
    if (area !== undefined) return isAtOrUnder(area, door) && !groupsOnly[door] ? ['always'] : []
    return groups[group]
      .filter(({ of, place }) => (of === 'door' ? place === door : isAtOrUnder(door, place)))
      .map((grant) => grant.hours)
  })
  if (found.length === 0) return 'no-access'
  return found.every((it) => it === 'nights') ? 'outside-time-profile' : 'granted'
}

async function build(api, plan) {
  const daily = async (name, start, end) =>
    (await addTimeProfile(api, name, [{ days: WEEKDAYS, start, end }])).timeProfileId
  const profiles = {
    days: await daily('Days', '08:00', '18:00'),
    nights: await daily('Nights', '18:00', '08:00'),
  }
  const [areas, doorIds, groupIds, fobIds] = [[], [], [], []]
  for (const [at, parent] of plan.parents.entries()) {
    areas.push(
      await (parent === null ? addSite(api, `A${at}`) : addArea(api, areas[parent], 'Block', `A${at}`)),
    )
    doorIds.push((await addDoorIn(api, areas[at], `D${at}`, { groupsOnly: plan.groupsOnly[at] })).doorId)
  }
  for (const grants of plan.groups) {
    const asked = grants.map((grant) => ({
      ...(grant.of === 'door' ? { doorId: doorIds[grant.place] } : { areaId: areas[grant.place].areaId }),
      timeProfileId: profiles[grant.hours],
    }))
    groupIds.push((await addGroup(api, { name: 'G', parentGroupId: groupIds.at(-1) }, asked)).groupId)
  }

  const target = ({ area, group }) => ({ areaId: areas[area]?.areaId, groupId: groupIds[group] })
  const { personId } = await addPerson(api)
  for (const one of plan.holder) await api.call(activationApi.activatePerson, { personId, ...target(one) })
  for (const { isHeld, own } of plan.fobs) {
    const { fobId } = await addFob(api, isHeld ? { personId } : {})
    for (const one of own) await api.call(activationApi.activateFob, { fobId, ...target(one) })
    fobIds.push(fobId)
  }
  return { doorIds, fobIds }
}

it('explains every fob at every door as a naive walk of the area tree would', async () => {
  const seen = new Set()
  const agrees = fc.asyncProperty(plans, async (plan) => {
    const { api } = await newTenant()
    const { doorIds, fobIds } = await build(api, plan)
    for (const [fob, fobId] of fobIds.entries()) {
      for (const [door, doorId] of doorIds.entries()) {
        const { granted, reason, steps } = await api.call(accessApi.explain, { fobId, doorId, at: NOON })
        expect({ fob, door, reason }).toEqual({ fob, door, reason: walk(plan, plan.fobs[fob], door) })
        expect(steps.every((step) => step.outcome !== 'failed')).toBe(granted)
        seen.add(reason)
      }
    }
  })
  await fc.assert(agrees, { seed: 20270111, numRuns: 12, endOnFailure: true })
  expect(seen).toEqual(new Set(['granted', 'no-access', 'outside-time-profile']))
})
