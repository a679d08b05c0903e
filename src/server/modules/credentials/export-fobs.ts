import { fobApi } from '#contracts/fobs.ts'
import { PHONE_STATE_LABELS } from '#contracts/phones.ts'
import { FOB_STATUS_LABELS } from '#domain/access/rules.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'
import { fobDescriptionColumns } from '#modules/look-ups/index.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listFobs } from './read-fobs.ts'

/** Not "Link sent", which is untrue of one that is held in the outbox. */
const PHONE_STATES = { ...PHONE_STATE_LABELS, sent: 'Waiting to be accepted' }

export const exportFobs = handleExport(fobApi.list, listFobs, {
  title: 'Fobs',
  entity: 'fob',
  moreColumns: fobDescriptionColumns,
  columns: {
    Reference: (it) => it.reference,
    Keycode: (it) => it.keycode,
    'Number plate': (it) => it.numberPlate,
    UDN: (it) => it.udn,
    Status: (it) => FOB_STATUS_LABELS[it.status],
    Holder: (it) => it.personName,
    Home: (it) => it.homeName,
    'Valid from': (it) => it.validFrom && formatLocalDate(it.validFrom),
    'Valid to': (it) => it.validTo && formatLocalDate(it.validTo),
    'Time profile': (it) => it.timeProfileName,
    'Extra time': (it) => it.extraTime,
    'Has a PIN': (it) => it.hasPin,
    'Phone credential': (it) => it.phone && PHONE_STATES[it.phone.state],
    'Cloud fob': (it) => it.isCloud,
    Notes: (it) => it.notes,
    'Last used': (it) => it.lastUsedAt && formatInstant(it.lastUsedAt),
    'Owning site': (it) => it.siteName,
    'Belongs to': (it) => it.belongsTo,
  },
})
