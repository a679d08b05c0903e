import { A_PERIOD, buildEstate } from '../estate.ts'
import { newKeycode } from '../records.ts'
import type { SweepPart } from './part.ts'

export const sitesPart: SweepPart = {
  build: ({ api }, name) => buildEstate(api, name),
  samples: {
    name: () => newKeycode(),
    firstName: () => 'Ada',
    surname: () => 'Good',
    email: () => `${newKeycode()}@example.org`,
    reference: () => newKeycode(),
    numberPlate: () => 'AB51 ABC',
    keycode: ({ values }) => values.keycode,
    driver: () => 'virtual',
    periods: () => [A_PERIOD],
    grants: ({ ids }) => [{ doorId: ids.doorId }],
    happening: () => 'exit-button',
    cut: () => false,
  },
  extras: {
    'POST /area': ({ ids }) => ({ parentAreaId: ids.parentAreaId }),
    'POST /fob': () => ({ keycode: newKeycode() }),
    'POST /fob/{fobId}/activation': ({ ids }) => ({ areaId: ids.areaId }),
    'POST /person/{personId}/activation': ({ ids }) => ({ areaId: ids.areaId }),
    'DELETE /person/{personId}/activation/{activationId}': ({ values }) => ({
      activationId: values.personActivationId,
    }),
    'POST /door/{doorId}/simulate-read': ({ values }) => ({ keycode: values.keycode }),
  },
  destructive: ['POST /fob/{fobId}/deactivate'],
}
