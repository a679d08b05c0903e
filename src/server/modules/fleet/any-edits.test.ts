import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { sql } from 'drizzle-orm'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { fobApi } from '#contracts/fobs.ts'
import { groupApi } from '#contracts/groups.ts'
import { controllerApi, doorApi } from '#contracts/hardware.ts'
import { personApi } from '#contracts/people.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { FOB_STATUSES } from '#domain/access/rules.ts'
import { credentialRulesOf, doorRulesOf, loadFobs, loadTimeProfiles } from '#modules/access/index.ts'
import { fob } from '#schema/credentials.ts'
import { controller, door } from '#schema/hardware.ts'
import { area } from '#schema/sites.ts'
import { addGroup, addTimeProfile } from '#testing/access-records.ts'
import { addGateway, LocalAgent } from '#testing/agents.ts'
import { isInStep } from '#testing/doors.ts'
import { addArea, addController, addDoor, addFob, addPerson, addSite, newKeycode } from '#testing/records.ts'
import { newTenant } from '#testing/tenant.ts'

const DATES = [null, '2027-06-30', '2031-01-01T12:00']

async function inTurn(items, make) {
  const made = []
  for (const item of items) made.push(await make(item))
  return made
}

/** Small, and already tangled, so that most edits change some list. */
async function buildWorld() {
  const tenant = await newTenant()
  const { api } = tenant
  const site = await addSite(api)
  const blocks = await inTurn(['Oak', 'Elm'], (name) => addArea(api, site, 'Block', name))
  const flat = await addArea(api, blocks[0], 'Flat', 'Flat 1')
  const areas = [site, ...blocks, flat]
  const gateways = await inTurn(['A', 'B'], (name) => addGateway(api, site, name))
  const controllers = await inTurn([0, 1, 0], (n) =>
    addController(api, site, { commDeviceId: gateways[n].commDeviceId }),
  )
  const doors = await inTurn([0, 1, 2], (n) => addDoor(api, areas[n], controllers[n], { name: `Door ${n}` }))
  const profiles = await inTurn(['Nights', 'Days'], (name) => addTimeProfile(api, name))
  const groups = await inTurn([0, 1], (n) =>
    addGroup(api, { name: `Group ${n}` }, [
      { areaId: blocks[n].areaId, timeProfileId: profiles[n].timeProfileId },
    ]),
  )
  const people = await inTurn([0, 1], () => addPerson(api))
  const fobs = await inTurn([0, 1, 2], (n) => addFob(api, { personId: people[n]?.personId }))
  await inTurn([0, 1], (n) =>
    api.call(activationApi.activatePerson, { personId: people[n].personId, groupId: groups[n].groupId }),
  )
  await inTurn([0, 2], (n) =>
    api.call(activationApi.activateFob, { fobId: fobs[n].fobId, areaId: flat.areaId }),
  )
  const agents = await inTurn(gateways, ({ code }) => LocalAgent.start(tenant.server.url, code))
  return {
    ...tenant,
    site,
    blocks,
    flat,
    areas,
    gateways,
    controllers,
    doors,
    profiles,
    groups,
    people,
    fobs,
    agents,
  }
}

/** The API may refuse an edit, as it would a user's. It must not fail. */
async function attempt({ api }, endpoint, input) {
  const { status, body } = await api.send(endpoint, input)
  if (status >= 500) throw new Error(`${endpoint.path} gave ${status}`)
  return status < 300 ? body : undefined
}

const profileOf = (w, pick) => pick([...w.profiles, null])?.timeProfileId ?? null
const targetOf = (w, pick) => pick([{ areaId: pick(w.areas).areaId }, { groupId: pick(w.groups).groupId }])
const editFob = (w, pick, changes) => attempt(w, fobApi.update, { fobId: pick(w.fobs).fobId, ...changes })
const editDoor = (w, pick, changes) =>
  attempt(w, doorApi.update, { doorId: pick(w.doors).doorId, ...changes })

const STEPS = {
  addFob: async (w, pick) => w.fobs.push(await addFob(w.api, { personId: pick(w.people).personId })),
  deleteFob: (w, pick) => attempt(w, fobApi.remove, { fobId: pick(w.fobs).fobId }),
  setStatus: (w, pick) => editFob(w, pick, { status: pick(FOB_STATUSES) }),
  setKeycode: (w, pick) => editFob(w, pick, { keycode: newKeycode() }),
  setPin: (w, pick) => editFob(w, pick, { pin: pick(['1234', '5678']) }),
  setExtraTime: (w, pick) => editFob(w, pick, { extraTime: pick([true, false]) }),
  setFobDates: (w, pick) => editFob(w, pick, { [pick(['validFrom', 'validTo'])]: pick(DATES) }),
  setFobProfile: (w, pick) => editFob(w, pick, { timeProfileId: profileOf(w, pick) }),
  setHolder: (w, pick) => editFob(w, pick, { personId: pick([...w.people, null])?.personId ?? null }),
  setHolderDates: (w, pick) =>
    attempt(w, personApi.update, {
      personId: pick(w.people).personId,
      [pick(['validFrom', 'validTo'])]: pick(DATES),
    }),
  activateFob: (w, pick) =>
    attempt(w, activationApi.activateFob, {
      fobId: pick(w.fobs).fobId,
      ...targetOf(w, pick),
      exclusively: pick([true, false]),
    }),
  activatePerson: (w, pick) =>
    attempt(w, activationApi.activatePerson, {
      personId: pick(w.people).personId,
      ...targetOf(w, pick),
      exclusively: pick([true, false]),
    }),
  deactivateFob: (w, pick) => attempt(w, activationApi.deactivateFob, { fobId: pick(w.fobs).fobId }),
  setGrants(w, pick) {
    const grants = [{ doorId: pick(w.doors).doorId }, { areaId: pick(w.areas).areaId }].slice(pick([0, 1, 2]))
    return attempt(w, groupApi.setAccessDoors, {
      groupId: pick(w.groups).groupId,
      grants: grants.map((grant) => ({ ...grant, timeProfileId: profileOf(w, pick) })),
    })
  },
  setPeriods: (w, pick) =>
    attempt(w, timeProfileApi.update, {
      timeProfileId: pick(w.profiles).timeProfileId,
      periods: [{ days: [pick(['sat', 'sun'])], start: '08:00', end: '18:00' }],
    }),
  setTimeZone: (w, pick) =>
    attempt(w, areaApi.update, { areaId: w.site.areaId, timeZone: pick(['Europe/Dublin', 'Europe/Paris']) }),
  addDoor: async (w, pick) =>
    w.doors.push(
      await addDoor(w.api, pick([w.site, ...w.blocks]), pick(w.controllers), { name: newKeycode() }),
    ),
  deleteDoor: (w, pick) => attempt(w, doorApi.remove, { doorId: pick(w.doors).doorId }),
  moveDoor: (w, pick) => editDoor(w, pick, { areaId: pick(w.areas).areaId }),
  rewireDoor: (w, pick) => editDoor(w, pick, { controllerId: pick(w.controllers).controllerId }),
  setGroupsOnly: (w, pick) => editDoor(w, pick, { groupsOnly: pick([true, false]) }),
  setDoorRules: (w, pick) =>
    editDoor(w, pick, { requiresPin: pick([true, false]), unlockSeconds: pick([3, 9]) }),
  moveController: (w, pick) =>
    attempt(w, controllerApi.update, {
      controllerId: pick(w.controllers).controllerId,
      commDeviceId: pick(w.gateways).commDeviceId,
    }),
  moveArea(w, pick) {
    const { areaId } = pick(w.blocks)
    return w.inDatabase(({ db }) =>
      db.execute(
        sql`update area set parent_area_id = ${areaId}, path[2] = ${areaId} where area_id = ${w.flat.areaId}`,
      ),
    )
  },
  disconnect: (w, pick) => pick(w.agents).disconnect(),
  connect: (w, pick) => pick(w.agents).connect(),
  restart: (w, pick) => pick(w.agents).restart(),
  loseLists(w, pick) {
    const local = pick(w.agents)
    return local.restart(() => rmSync(join(local.folder, 'lists.log'), { force: true }))
  },
}

/** By controller, from the tables as they stand, with no marks, revisions or earlier lists. */
async function compileFromScratch(work, siteId) {
  const fobs = await loadFobs(
    work,
    (await work.db.select().from(fob)).map((it) => it.fobId),
  )
  const working = [...fobs.values()].filter(({ rules }) => ['live', 'suspicious'].includes(rules.status))
  const doors = await work.db.select().from(door).orderBy(door.number)
  const profiles = await loadTimeProfiles(work)
  const { timeZone } = (await work.db.select().from(area)).find((it) => it.areaId === siteId)

  const lists = (await work.db.select().from(controller)).map(({ controllerId, commDeviceId }) => {
    const entries = working
      .map(({ rules, reaches }) =>
        credentialRulesOf(
          rules,
          reaches.filter((it) => it.controllerId === controllerId),
        ),
      )
      .filter(({ grants }) => grants.length > 0)
    const rules = {
      timeZone,
      doors: doors.filter((it) => it.controllerId === controllerId).map(doorRulesOf),
      timeProfiles: profiles.filter(({ timeProfileId }) => JSON.stringify(entries).includes(timeProfileId)),
    }
    return [`${commDeviceId} ${controllerId}`, { rules, entries: new Set(entries) }]
  })
  return Object.fromEntries(lists)
}

function heldByAgents({ agents, gateways }) {
  const lists = agents.flatMap(({ agent }, index) =>
    [...agent.lists.values()].map((list) => {
      const parts = [...list.asUpdates()]
      const entries = new Set(parts.flatMap((part) => part.stored).map((text) => JSON.parse(text)))
      return [
        `${gateways[index].commDeviceId} ${list.controllerId}`,
        { rules: JSON.parse(parts[0].rules), entries },
      ]
    }),
  )
  return Object.fromEntries(lists)
}

async function expectAgreement(world, context) {
  for (const local of world.agents) local.connect()
  const wanted = await world.inDatabase((work) => compileFromScratch(work, world.site.areaId))
  await expect
    .poll(() => heldByAgents(world), { message: context, timeout: 8000, interval: 10 })
    .toEqual(wanted)
}

const step = fc.tuple(
  fc.constantFrom(...Object.keys(STEPS)),
  fc.array(fc.nat(999), { minLength: 6, maxLength: 6 }),
)
// Short rounds, as a later edit could otherwise repair by chance what an earlier one missed.
const rounds = fc.array(fc.array(fc.noBias(step), { minLength: 1, maxLength: 3 }), {
  minLength: 45,
  maxLength: 45,
})

test.each([1, 2, 3])(
  "after any edits, disconnects and restarts, each agent's list equals one compiled from scratch (seed %i)",
  async (seed) => {
    const world = await buildWorld()
    try {
      await expectAgreement(world, 'At the start')
      for (const round of fc.sample(rounds, { seed, numRuns: 1 }).flat()) {
        for (const [name, choices] of round) {
          let used = 0
          await STEPS[name](world, (options) => options[choices[used++ % choices.length] % options.length])
        }
        await expectAgreement(world, `After ${JSON.stringify(round)}`)
      }
      for (const it of world.controllers) await expect.poll(() => isInStep(world.api, it)).toBe(true)
    } finally {
      for (const local of world.agents) await local.stop()
    }
  },
)
