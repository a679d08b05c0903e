export { activate, findTarget, isTo, type Target } from './activate.ts'
export { activateMany, type NewActivation } from './activate-many.ts'
export {
  BEYOND_YOUR_SITES,
  endActivationsOfMany,
  endActivationsWhere,
  endAllActivations,
} from './end-activations.ts'
export { followAreasToSite } from './follow-areas.ts'
export { followGroupToSite } from './follow-group.ts'
export { handOverActivations } from './hand-over.ts'
export { activationsManifest } from './manifest.ts'
export { isOfMembers, type MemberRow } from './members.ts'
export {
  hasHiddenAccess,
  requireGroupWithinLimits,
  requireNoHiddenAccess,
  whyNoFobFor,
} from './site-limits.ts'
