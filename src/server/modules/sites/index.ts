export { createArea } from './create-area.ts'
export { insertAreas, type NewArea } from './insert-many-areas.ts'
export { sitesManifest } from './manifest.ts'
export {
  holdsResident,
  markFor,
  mayChangeResident,
  nameOfMark,
  obstacleOfMark,
  rightsOverResident,
} from './marks.ts'
export { checkOwningSite, owningSiteForNew } from './owning-site.ts'
export { isAreaNamed, isWithinArea, timeZoneOf } from './places.ts'
export { referencedArea } from './referenced-area.ts'
