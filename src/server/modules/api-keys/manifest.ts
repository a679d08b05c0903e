import { apiKeyApi as api, type IssuedKey } from '#contracts/api-keys.ts'
import type { OpenWork } from '#platform/database/work.ts'
import { handle, handleWaiting, type WaitingContext } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { apiKey } from '#schema/api-keys.ts'
import { exportKeys } from './export-keys.ts'
import { personalData } from './personal-data.ts'
import { listKeys, readKey } from './read-keys.ts'
import { transfer } from './transfer.ts'
import { createKey, type Issued, replaceSecret, revokeKey, updateKey } from './write-keys.ts'

async function withSecret(waiting: WaitingContext, { apiKeyId, secret }: Issued): Promise<IssuedKey> {
  return { ...(await readKey(waiting, { apiKeyId })), secret }
}

/** Any key may have leaked and been revoked since the backup, and the record of that is lost too. */
async function voidSecrets({ db }: OpenWork): Promise<void> {
  await db.update(apiKey).set({ secretDigest: null, secretEnding: null })
}

export const apiKeysManifest: Manifest = {
  name: 'api-keys',
  handlers: [
    handleWaiting(api.list, listKeys),
    exportKeys,
    handleWaiting(api.get, readKey),
    handleWaiting(api.create, async (waiting, input) =>
      withSecret(waiting, await waiting.transaction((context) => createKey(context, context.actor, input))),
    ),
    handleWaiting(api.update, async (waiting, input) => {
      await updateKey(waiting, input)
      return readKey(waiting, input)
    }),
    handleWaiting(api.replaceSecret, async (waiting, input) =>
      withSecret(waiting, await waiting.transaction((context) => replaceSecret(context, input))),
    ),
    handle(api.revoke, revokeKey),
  ],
  afterRestore: voidSecrets,
  transfer,
  personalData,
}
