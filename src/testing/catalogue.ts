import { randomUUID } from 'node:crypto'
import { eq } from 'drizzle-orm'
import { STANDARD_VAT_RATE } from '#domain/shop/money.ts'
import { only } from '#platform/errors.ts'
import { partNumber } from '#schema/catalogue.ts'
import type { Tenant } from './tenant.ts'

type Values = Partial<typeof partNumber.$inferInsert>
type TestPart = typeof partNumber.$inferSelect

/** Every client on the server can buy it. Unless the values say otherwise it is `other`, at £10 and 20% VAT. */
export function addPart({ server }: Pick<Tenant, 'server'>, values: Values = {}): Promise<TestPart> {
  const code = `T-${randomUUID().slice(0, 13)}`
  const kind = values.kind ?? (values.deviceType ? 'hardware' : 'other')
  const usual = { code, name: `Part ${code}`, kind, listPrice: 1000, vatRate: STANDARD_VAT_RATE }
  return server.platform.transactions.acrossClients('test', async ({ db, now }) =>
    only(
      await db
        .insert(partNumber)
        .values({ ...usual, createdAt: now, ...values })
        .returning(),
    ),
  )
}

export async function changePart(
  { server }: Pick<Tenant, 'server'>,
  { partNumberId }: { partNumberId: string },
  values: Values,
): Promise<void> {
  await server.platform.transactions.acrossClients('test', ({ db }) =>
    db.update(partNumber).set(values).where(eq(partNumber.partNumberId, partNumberId)),
  )
}
