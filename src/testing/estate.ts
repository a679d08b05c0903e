import { createCanvas } from '@napi-rs/canvas'
import { activationApi } from '#contracts/activations.ts'
import { areaApi } from '#contracts/areas.ts'
import { commDeviceApi } from '#contracts/comm-devices.ts'
import { fleetApi } from '#contracts/fleet.ts'
import { groupApi } from '#contracts/groups.ts'
import { personImportApi } from '#contracts/person-imports.ts'
import { timeProfileApi } from '#contracts/time-profiles.ts'
import { type Api, formWith } from './api.ts'
import { addArea, addController, addDoor, addFob, addPerson, addSite, newKeycode } from './records.ts'

export const A_PERIOD = { days: ['mon'], start: '09:00', end: '17:00' }

export function aPicture(): FormData {
  return formWith('picture.png', createCanvas(4, 4).toBuffer('image/png'))
}

export function aRegister(fileName = 'register', options = {}): FormData {
  return formWith(`${fileName}.csv`, `Keycode\nAB${newKeycode().slice(2)}\n`, {
    options: JSON.stringify(options),
  })
}

/** One record of every kind that belongs to a site, at a new one. */
export async function buildEstate(api: Api, name: (what: string) => string) {
  const site = await addSite(api, name('site'))
  const siteId = site.areaId
  const block = await addArea(api, site, 'Block', name('block'))
  const { areaId, areaTypeId } = block
  await api.call(areaApi.setPicture, { areaId }, aPicture())

  const controller = await addController(api, block, { name: name('controller') })
  const { doorId } = await addDoor(api, block, controller, { name: name('door') })
  const { commDeviceId } = await api.call(commDeviceApi.create, { name: name('gateway'), areaId })
  const { timeProfileId } = await api.call(timeProfileApi.create, { name: newKeycode(), periods: [A_PERIOD] })
  const parentGroup = await api.call(groupApi.create, { name: name('parent'), siteId })
  const { groupId } = await api.call(groupApi.create, { name: name('group'), siteId })
  await api.call(groupApi.setAccessDoors, { groupId, grants: [{ doorId }] })

  const { personId } = await addPerson(api, { surname: name('person'), siteId })
  const { fobId, keycode } = await addFob(api, { reference: name('fob'), pin: '1234', personId, siteId })
  const ofFob = await api.call(activationApi.activateFob, { fobId, areaId })
  const ofPerson = await api.call(activationApi.activatePerson, { personId, groupId })
  const { eventId } = await api.call(fleetApi.simulateRead, { doorId, keycode })

  const { importId } = await api.call(personImportApi.run, {}, aRegister(name('register')))

  return {
    values: { keycode, personActivationId: ofPerson.activationId },
    sharedIds: { areaTypeId, timeProfileId },
    ids: {
      siteId,
      areaId,
      parentAreaId: siteId,
      withinAreaId: siteId,
      controllerId: controller.controllerId,
      commDeviceId,
      doorId,
      groupId,
      parentGroupId: parentGroup.groupId,
      personId,
      fobId,
      activationId: ofFob.activationId,
      eventId,
      importId,
    },
  }
}
