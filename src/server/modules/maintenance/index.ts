export { CONCERN_COUNTS, GRAVITY, isSuspect } from './concerns.ts'
export { findUdnElsewhere } from './find-udn.ts'
export { maintenanceManifest } from './manifest.ts'
export { presentDevice, selectDevices } from './select-devices.ts'
export { listSitesIn } from './sites.ts'
export {
  idsOf,
  isDeviceWithin,
  isWithin,
  narrowTo,
  type Patch,
  readPatches,
  readTerritory,
  type Territory,
} from './territory.ts'
