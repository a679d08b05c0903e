import type * as z from 'zod'
import { id } from './core/fields.ts'
import { accessImportApi, personImportOptions } from './person-imports.ts'

/** Flats are looked for, and created, under the comm device's area. */
export const apexImportOptions = personImportOptions.omit({ baseAreaId: true }).extend({ commDeviceId: id })
export type ApexImportOptions = z.infer<typeof apexImportOptions>

export const apexImportApi = accessImportApi({
  path: '/commdevice/apex-import',
  things: 'flats and fobs from an older door-entry system',
  access: ['COMMDEVICE_READ', 'PERSON_READ', 'PERSON_ADD'],
  options: apexImportOptions,
})
