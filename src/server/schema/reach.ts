import { boolean, pgView, text, uuid } from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'

// These views are the only statement of which doors an activation reaches. Their SQL is in the
// migration named "reach". They run with the rights of whoever reads them.

/** Each activation in force, once for each fob that it applies to. A person's covers all their fobs. */
export const fobActivation = pgView('fob_activation', {
  fobId: uuid().notNull(),
  activationId: uuid().notNull(),
  /** Set where the activation is the holder's. */
  viaPersonId: uuid(),
  areaId: uuid(),
  groupId: uuid(),
  isPrimary: boolean().notNull(),
  dateAdded: instant().notNull(),
}).existing()

/** Each door that a group grants, by name, in a door group, or through an area above it. */
export const groupDoor = pgView('group_door', {
  groupId: uuid().notNull(),
  doorId: uuid().notNull(),
  controllerId: uuid().notNull(),
  grantedAreaId: uuid(),
  doorGroupId: uuid(),
  timeProfileId: uuid(),
}).existing()

/** Each way in which a fob reaches a door, whatever its status or dates. */
export const fobReach = pgView('fob_reach', {
  fobId: uuid().notNull(),
  doorId: uuid().notNull(),
  controllerId: uuid().notNull(),
  activationId: uuid().notNull(),
  viaPersonId: uuid(),
  /** Set where the door is on the way home to this area. */
  areaId: uuid(),
  groupId: uuid(),
  grantedAreaId: uuid(),
  doorGroupId: uuid(),
  timeProfileId: uuid(),
}).existing()

/** Activations in force and ended alike, with the names of what they join. */
export const activationHistory = pgView('activation_history', {
  activationId: uuid().notNull(),
  siteId: uuid(),
  fobId: uuid(),
  personId: uuid(),
  memberName: text().notNull(),
  memberSiteId: uuid(),
  memberRelationshipId: uuid(),
  areaId: uuid(),
  groupId: uuid(),
  targetName: text().notNull(),
  isPrimary: boolean().notNull(),
  notes: text(),
  dateAdded: instant().notNull(),
  dateRemoved: instant(),
}).existing()
