import { randomBytes } from 'node:crypto'
import { type Area, areaApi, areaTypeApi } from '#contracts/areas.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type Fob, fobApi } from '#contracts/fobs.ts'
import { type Controller, controllerApi, type Door, doorApi } from '#contracts/hardware.ts'
import { type Person, personApi } from '#contracts/people.ts'
import type { Api } from './api.ts'

// Records made through the API, with whatever a test does not care about filled in.

export function newKeycode(): string {
  return randomBytes(4).toString('hex').toUpperCase()
}

export async function areaTypeId(api: Api, name: string): Promise<string> {
  const type = (await api.call(areaTypeApi.list)).datums.find((it) => it.name === name)
  if (!type) throw new Error(`There is no area type called ${name}`)
  return type.areaTypeId
}

export async function addSite(api: Api, name = 'Mill Estate', timeZone?: string): Promise<Area> {
  return api.call(areaApi.create, { name, timeZone, areaTypeId: await areaTypeId(api, 'Site') })
}

export async function addArea(api: Api, parent: Area, type: string, name: string): Promise<Area> {
  return api.call(areaApi.create, {
    name,
    parentAreaId: parent.areaId,
    areaTypeId: await areaTypeId(api, type),
  })
}

export function addPerson(api: Api, fields: Partial<InputOf<typeof personApi.create>> = {}): Promise<Person> {
  return api.call(personApi.create, { firstName: 'Ada', surname: 'Good', ...fields })
}

export function addFob(api: Api, fields: InputOf<typeof fobApi.create> = {}): Promise<Fob> {
  return api.call(fobApi.create, { keycode: newKeycode(), ...fields })
}

export function addController(
  api: Api,
  area: Area,
  fields: Partial<InputOf<typeof controllerApi.create>> = {},
): Promise<Controller> {
  return api.call(controllerApi.create, {
    name: 'Main controller',
    areaId: area.areaId,
    driver: 'virtual',
    ...fields,
  })
}

export function addDoor(
  api: Api,
  area: Area,
  { controllerId }: Controller,
  fields: Partial<InputOf<typeof doorApi.create>> = {},
): Promise<Door> {
  return api.call(doorApi.create, { name: 'Front door', areaId: area.areaId, controllerId, ...fields })
}
