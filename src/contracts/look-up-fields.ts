import * as z from 'zod'
import { clearable, id, name } from './core/fields.ts'
import { customValues, givenCustomValues } from './custom-values.ts'

// What a client describes its fobs and doors with. None of it affects who gets in.
// A record carries a look-up's id alone, as the few names are cheaper to fetch once than to join to every row.

export const fobDescription = {
  record: {
    fobTypeId: id.nullable(),
    fobColourId: id.nullable(),
    style: z.string().nullable(),
    customValues,
  },
  filters: { fobTypeId: id.optional(), fobColourId: id.optional(), style: name.optional() },
  fields: {
    fobTypeId: clearable(id),
    fobColourId: clearable(id),
    style: clearable(name),
    customValues: givenCustomValues,
  },
}

export const doorDescription = {
  record: { doorTypeId: id.nullable(), lockTypeId: id.nullable(), customValues },
  filters: { doorTypeId: id.optional(), lockTypeId: id.optional() },
  fields: { doorTypeId: clearable(id), lockTypeId: clearable(id), customValues: givenCustomValues },
}
