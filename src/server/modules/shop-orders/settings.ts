import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Seller, ShopSettings, shopSettingsApi } from '#contracts/shop-settings.ts'
import { inProvider, type StaffWork } from '#modules/identity/index.ts'
import type { Work } from '#platform/database/work.ts'
import { conflict, only } from '#platform/errors.ts'
import { differences } from '#platform/records/edits.ts'
import { shopSettings } from '#schema/shop-orders.ts'

const UNSET: ShopSettings = {
  legalName: null,
  address: null,
  vatNumber: null,
  howToPay: null,
  orderEmail: null,
  terms: null,
  termsUrl: null,
  version: 1,
}

export async function readSettings({ db }: Pick<Work, 'db'>): Promise<ShopSettings> {
  const [row] = await db.select().from(shopSettings)
  if (!row) return UNSET
  const { isOnly: _isOnly, ...settings } = row
  return settings
}

/** Null until all that a VAT invoice needs has been set. */
export function sellerOf({ legalName, address, vatNumber }: ShopSettings): Seller | null {
  return legalName && address && vatNumber ? { legalName, address, vatNumber } : null
}

export async function changeSettings(
  work: StaffWork,
  { version, ...changes }: ParsedInputOf<typeof shopSettingsApi.update>,
): Promise<ShopSettings> {
  await work.db.insert(shopSettings).values({}).onConflictDoNothing()
  const before = only(await work.db.select().from(shopSettings).for('update'))
  if (version !== undefined && version !== before.version)
    throw conflict('Someone else has changed the shop settings since you opened them')
  await work.db.update(shopSettings).set({ ...changes, version: before.version + 1 })
  await inProvider(work, async (inside) => {
    inside.audit({
      entity: 'shop_settings',
      action: 'update',
      recordId: null,
      label: 'Shop settings',
      ...differences(before, changes),
    })
  })
  return readSettings(work)
}
