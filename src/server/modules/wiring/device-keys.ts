import { randomBytes } from 'node:crypto'
import { pinKeyFor } from '#modules/credentials/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { conflict } from '#platform/errors.ts'
import { findRow } from '#platform/records/references.ts'
import { controller } from '#schema/hardware.ts'
import { unwrapKey, wrapKey } from '#system/wrapped-key.ts'
import { nodes, readers } from './stores.ts'

const KEY_BYTES = 16

export type KeyHolder = { readerId: string } | { nodeId: string }

interface KeyedDevice {
  entity: 'reader' | 'node'
  deviceId: string
  name: string
  controllerId: string
}

async function lockDevice(work: ClientWork, holder: KeyHolder) {
  if ('readerId' in holder) {
    const row = await readers.lock(work, holder.readerId)
    const save = (wrappedKey: string | null) => readers.update(work, row, { wrappedKey })
    return { ...row, entity: 'reader' as const, deviceId: row.readerId, save }
  }
  const row = await nodes.lock(work, holder.nodeId)
  const save = (wrappedKey: string | null) => nodes.update(work, row, { wrappedKey })
  return { ...row, entity: 'node' as const, deviceId: row.nodeId, save }
}

/** Draws a key for a device that has none. One that exists is never replaced, as the device may be holding it. */
export async function provideKey(work: ClientWork, holder: KeyHolder): Promise<KeyedDevice> {
  const { entity, deviceId, name, controllerId, wrappedKey, save } = await lockDevice(work, holder)
  if ((await findRow(work, controller, controllerId)).driver !== 'osdp')
    throw conflict(`${name} is not on an OSDP controller, so it takes no key`)
  const clientKey = pinKeyFor(work.secrets, work.clientId)
  if (!unwrapKey(clientKey, deviceId, wrappedKey))
    await save(wrapKey(clientKey, deviceId, randomBytes(KEY_BYTES)))
  return { entity, deviceId, name, controllerId }
}

/** Whatever holds the key is no longer trusted. */
export async function forgetKey(work: ClientWork, holder: KeyHolder): Promise<void> {
  const { entity, deviceId: recordId, name: label, siteId, wrappedKey, save } = await lockDevice(work, holder)
  if (!wrappedKey) return
  await save(null)
  work.audit({ entity, recordId, label, siteId, action: 'forget-key' })
}
