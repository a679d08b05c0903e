import type { ClientWork } from '#platform/database/work.ts'
import { doorType, fobColour, fobType, lockType } from '#schema/look-ups.ts'

const FOB_TYPES = {
  Fob: 'Goes on a key ring',
  Card: 'The size of a bank card',
  Wristband: 'For those who cannot easily hold a fob',
  Sticker: 'Goes on a phone or a pass',
  'Vehicle tag': 'Read from a distance at a gate or barrier',
}

const SWATCHES = {
  Black: '#212529',
  Blue: '#1971c2',
  Green: '#2f9e44',
  Grey: '#868e96',
  Orange: '#f76707',
  Red: '#e03131',
  White: '#ffffff',
  Yellow: '#fcc419',
}

const DOOR_TYPES = {
  'Main entrance': 'The communal way in to a building',
  'Rear or side entrance': null,
  'Internal door': 'A corridor, landing or room',
  'Fire exit': 'On an escape route',
  Store: 'For bins, bicycles or plant',
  'Pedestrian gate': null,
  'Vehicle gate or barrier': null,
  Lift: null,
}

const LOCK_TYPES = {
  'Magnetic lock': 'Releases when the power fails',
  'Electric strike, fail safe': 'Releases when the power fails',
  'Electric strike, fail secure': 'Stays locked when the power fails',
  'Solenoid lock': null,
  'Motorised lock': null,
  'Automatic operator': 'Opens the door, gate or barrier itself',
}

export async function createDefaultLookUps({ db, clientId, now }: ClientWork): Promise<void> {
  const stamps = { clientId, createdAt: now }
  const described = (descriptions: Record<string, string | null>) =>
    Object.entries(descriptions).map(([name, description]) => ({ ...stamps, name, description }))
  await db.insert(fobType).values(described(FOB_TYPES))
  await db
    .insert(fobColour)
    .values(Object.entries(SWATCHES).map(([name, swatch]) => ({ ...stamps, name, swatch })))
  await db.insert(doorType).values(described(DOOR_TYPES))
  await db.insert(lockType).values(described(LOCK_TYPES))
}
