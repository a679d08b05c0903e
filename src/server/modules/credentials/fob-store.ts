import { RecordStore } from '#platform/records/record-store.ts'
import { fob } from '#schema/credentials.ts'

export type FobRow = typeof fob.$inferSelect

export const DUPLICATE = {
  keycode: 'Keycode is a duplicate',
  reference: 'Reference is a duplicate',
  numberPlate: 'Number plate is a duplicate',
}

export const fobs = new RecordStore(fob, {
  label: (row) => row.name,
  secret: ['pinSealed', 'pinDigest'],
  clashes: {
    fob_keycode_unique: { property: 'keycode', message: DUPLICATE.keycode },
    fob_reference_unique: { property: 'reference', message: DUPLICATE.reference },
    fob_plate_unique: { property: 'numberPlate', message: DUPLICATE.numberPlate },
    fob_udn_unique: { property: 'udn', message: 'UDN is a duplicate' },
  },
  endsWithIt: ['activation'],
})
