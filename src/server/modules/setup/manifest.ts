import { setupApi } from '#contracts/authentication.ts'
import { systemApi } from '#contracts/system.ts'
import { deliverSession } from '#modules/identity/index.ts'
import { handlePublic, handleWaiting } from '#platform/http/handler.ts'
import { packageVersion } from '#platform/paths.ts'
import type { Manifest } from '#platform/platform.ts'
import { completeSetup, needsSetup } from './first-run.ts'

export const setupManifest: Manifest = {
  name: 'setup',
  handlers: [
    handlePublic(setupApi.complete, async (context, input) =>
      deliverSession(context, await completeSetup(context.platform, input)),
    ),
    handlePublic(systemApi.status, async ({ platform: { transactions, config } }) => ({
      needsSetup: await transactions.readAcrossClients('set-up', needsSetup),
      demo: config.demo,
      mail: config.mail !== undefined,
      sms: config.sms !== undefined,
    })),
    handleWaiting(systemApi.about, async ({ platform }) => ({
      version: packageVersion,
      database: platform.config.databaseUrl ? ('server' as const) : ('embedded' as const),
    })),
  ],
}
