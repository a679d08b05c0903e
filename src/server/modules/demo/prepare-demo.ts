import { hashPassword } from '#modules/identity/index.ts'
import type { Platform } from '#platform/platform.ts'
import { randomToken } from '#platform/secrets.ts'
import { client } from '#schema/clients.ts'
import { resetDemoPasswords } from './accounts.ts'
import { buildClients } from './build-clients.ts'

export async function prepareDemo(platform: Platform): Promise<void> {
  const { transactions, manifests, config } = platform
  const passwordHash = await hashPassword(config.demoPassword ?? randomToken())
  await transactions.acrossClients('demo', async (work) => {
    if ((await work.db.$count(client)) === 0) await buildClients(work, manifests, passwordHash)
    else await resetDemoPasswords(work, passwordHash)
  })
}
