export { type AreaRow, areas } from './area-store.ts'
export { countActivations } from './count-activations.ts'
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
export { moveSubtree } from './move-subtree.ts'
export { checkOwningSite, owningSiteForNew } from './owning-site.ts'
export { isAreaNamed, isWithinArea, timeZoneOf } from './places.ts'
export { readArea } from './read-areas.ts'
export { referencedArea } from './referenced-area.ts'
export { updateArea } from './update-area.ts'
