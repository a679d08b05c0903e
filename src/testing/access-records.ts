import type { Area } from '#contracts/areas.ts'
import type { InputOf } from '#contracts/core/endpoint.ts'
import { type Group, groupApi } from '#contracts/groups.ts'
import { controllerApi, type Door, doorApi } from '#contracts/hardware.ts'
import { type TimeProfile, timeProfileApi } from '#contracts/time-profiles.ts'
import type { Period } from '#domain/time/time-profile.ts'
import type { Api } from './api.ts'

// Doors, and the groups and time profiles that grant them, made through the API.

export const NIGHT_SHIFT: Period = { days: ['mon', 'tue', 'wed', 'thu', 'fri'], start: '22:00', end: '06:00' }

/** On a virtual controller of its own, unless the fields name one. */
export async function addDoorIn(
  api: Api,
  { areaId }: Area,
  name: string,
  fields: Partial<InputOf<typeof doorApi.create>> = {},
): Promise<Door> {
  const controllerId =
    fields.controllerId ??
    (await api.call(controllerApi.create, { name: `${name} controller`, areaId, driver: 'virtual' }))
      .controllerId
  return api.call(doorApi.create, { name, areaId, controllerId, ...fields })
}

export async function addGroup(
  api: Api,
  fields: InputOf<typeof groupApi.create>,
  grants: InputOf<typeof groupApi.setAccessDoors>['grants'] = [],
): Promise<Group> {
  const { groupId } = await api.call(groupApi.create, fields)
  await api.call(groupApi.setAccessDoors, { groupId, grants })
  return api.call(groupApi.get, { groupId })
}

export function addTimeProfile(api: Api, name = 'Nights', periods = [NIGHT_SHIFT]): Promise<TimeProfile> {
  return api.call(timeProfileApi.create, { name, periods })
}
