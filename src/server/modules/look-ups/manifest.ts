import { isNotNull, sql } from 'drizzle-orm'
import {
  doorTypeApi,
  fobColourApi,
  fobStylesApi,
  fobTypeApi,
  lockTypeApi,
  MOST_LOOK_UPS,
} from '#contracts/look-ups.ts'
import { type Context, handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { fob } from '#schema/credentials.ts'
import { doorType, fobColour, fobType, lockType } from '#schema/look-ups.ts'
import { createDefaultLookUps } from './defaults.ts'
import { lookUpHandlers } from './look-up-handlers.ts'
import { transfer } from './transfer.ts'

/** A style is typed on the fob, so the client's list of them is whatever is in use. */
async function listStyles({ db }: Context): Promise<string[]> {
  const rows = await db
    .select({ style: sql<string>`min(${fob.style})` })
    .from(fob)
    .where(isNotNull(fob.style))
    .groupBy(sql`lower(${fob.style})`)
    .orderBy(sql`lower(${fob.style})`)
    .limit(MOST_LOOK_UPS)
  return rows.map(({ style }) => style)
}

export const lookUpsManifest: Manifest = {
  name: 'look-ups',
  personalData: impersonal('SKCONFIGURATION_READ', 'door_type', 'fob_colour', 'fob_type', 'lock_type'),
  transfer,
  handlers: [
    ...[
      lookUpHandlers(fobTypeApi, fobType, { title: 'Fob types' }),
      lookUpHandlers(fobColourApi, fobColour, {
        title: 'Fob colours',
        columns: { Swatch: (it) => it.swatch },
      }),
      lookUpHandlers(doorTypeApi, doorType, { title: 'Door types' }),
      lookUpHandlers(lockTypeApi, lockType, { title: 'Lock types' }),
    ].flatMap((handlers) => Object.values(handlers)),
    handle(fobStylesApi, listStyles),
  ],
  defaults: createDefaultLookUps,
}
