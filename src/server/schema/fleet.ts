import { boolean, pgTable, uuid } from 'drizzle-orm/pg-core'
import { instant } from '#platform/database/columns.ts'
import { siteBoundPolicies } from '#platform/database/policies.ts'
import { clientColumn, recordKey, reference } from './clients.ts'
import { controller } from './hardware.ts'

/** How a controller stands with the server. One with no row has never connected. */
export const controllerState = pgTable(
  'controller_state',
  {
    controllerId: uuid().notNull(),
    clientId: clientColumn(),
    siteId: uuid().notNull(),
    online: boolean().notNull().default(false),
    onlineChangedAt: instant(),
  },
  (table) => [
    recordKey(table, table.controllerId),
    reference(
      'controller_state_controller',
      [table, table.controllerId],
      [controller, controller.controllerId],
    ).onDelete('cascade'),
    ...siteBoundPolicies(),
  ],
)
