import * as z from 'zod'
import { DEVICE_TYPE_NAMES } from '#domain/hardware/device-types.ts'
import { endpoint } from './core/endpoint.ts'
import { clearable, id, name } from './core/fields.ts'
import { udn } from './identifiers.ts'
import { direction } from './wiring.ts'

const MOST_SCANS = 200

const judgedScan = z.object({
  udn: z.string(),
  type: z.enum(DEVICE_TYPE_NAMES),
  /** Records of this type that have no UDN yet, any of which it could be. */
  vacancies: z.array(z.object({ recordId: id, name: z.string(), place: z.string() })),
})
export type JudgedScan = z.infer<typeof judgedScan>

const scan = z.strictObject({
  udn,
  /** The record that is to be given this UDN. With none, one is added from the fields below. */
  recordId: clearable(id),
  /** Left out, it is named for its type and UDN. */
  name: clearable(name),
  /** For a reader. */
  doorId: clearable(id),
  direction: direction.optional(),
  /** For a node that is scanned into an area: the id of its controller, or the UDN of one earlier in the list. */
  controller: clearable(z.union([id, udn])),
})
export type Scan = z.output<typeof scan>

function scanning<const IdKey extends string>(noun: string, idKey: IdKey) {
  const key = { [idKey]: id } as Record<IdKey, typeof id>
  const path = `/${noun}/{${idKey}}/scan-udns`
  const access = ['CONTROLLER_ADD', 'CONTROLLER_EDIT'] as const
  return {
    judge: endpoint({
      method: 'GET',
      path,
      summary: `Say what a UDN is, or with a 422 why it cannot be fitted to this ${noun}`,
      access,
      input: z.object({ udn }).extend(key),
      output: judgedScan,
    }),
    fit: endpoint({
      method: 'POST',
      path,
      summary: `Fit scanned hardware from stock to this ${noun}: all of it, or none`,
      access,
      input: z.strictObject({ devices: z.array(scan).min(1).max(MOST_SCANS) }).extend(key),
      output: z.object({ fitted: z.int() }),
    }),
  }
}

export const controllerScanApi = scanning('controller', 'controllerId')
export const areaScanApi = scanning('area', 'areaId')
