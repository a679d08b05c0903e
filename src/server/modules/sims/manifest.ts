import { simNetworkProviderApi, simTypeApi } from '#contracts/look-ups.ts'
import { MESSAGE_STATE_LABELS } from '#contracts/messages.ts'
import { SIM_IMPORT_FIELDS as HEADINGS } from '#contracts/sim-imports.ts'
import { simApi as api, simTextChanged } from '#contracts/sims.ts'
import { formatIccid } from '#domain/identifiers/iccid.ts'
import { formatSimNumber } from '#domain/identifiers/sim-number.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { capitalise } from '#domain/words.ts'
import { lookUpHandlers } from '#modules/look-ups/index.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport, handleWaitingExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { simNetworkProvider, simType } from '#schema/sims.ts'
import { createDefaults } from './defaults.ts'
import { listAvailableSims, readOfferedSim } from './fit-sim.ts'
import { incomingTexts } from './incoming-texts.ts'
import { listSims, readSim } from './read-sims.ts'
import { simSource } from './search-source.ts'
import { listTexts, sendText } from './texts.ts'
import { transfer } from './transfer.ts'
import { checkReference, createSim, deleteSim, revealPin, sims, updateSim } from './write-sims.ts'

export const simsManifest: Manifest = {
  name: 'sims',
  personalData: impersonal('SIM_READ', 'sim', 'sim_network_provider', 'sim_type', 'sim_text'),
  transfer,
  handlers: [
    handle(api.list, listSims),
    handle(api.get, readSim),
    handle(api.create, async (context, input) => readSim(context, await createSim(context, input))),
    handle(api.update, async (context, input) => readSim(context, await updateSim(context, input))),
    handle(api.usage, (context, { simId }) => sims.usage(context, simId)),
    handle(api.remove, deleteSim),
    handle(api.validateReference, checkReference),
    handle(api.revealPin, revealPin),
    handle(api.available, listAvailableSims),
    handle(api.offered, readOfferedSim),
    handleWaiting(api.texts, listTexts),
    handleWaiting(api.sendText, sendText),
    handleExport(api.list, listSims, {
      title: 'SIMs',
      entity: 'sim',
      columns: {
        [HEADINGS.reference]: (it) => it.reference,
        [HEADINGS.iccid]: (it) => formatIccid(it.iccid),
        [HEADINGS.phoneNumber]: (it) => it.phoneNumber && formatSimNumber(it.phoneNumber),
        [HEADINGS.dataNumber]: (it) => it.dataNumber && formatSimNumber(it.dataNumber),
        [HEADINGS.provider]: (it) => it.simNetworkProviderName,
        [HEADINGS.type]: (it) => it.simTypeName,
        'Comm device': (it) => it.commDeviceName,
      },
    }),
    handleWaitingExport(api.texts, listTexts, {
      title: 'SMS log',
      entity: 'sim',
      columns: {
        When: (it) => formatInstant(it.at),
        Direction: (it) => capitalise(it.direction),
        State: (it) => it.state && MESSAGE_STATE_LABELS[it.state],
        Number: (it) => formatSimNumber(it.number),
        Message: (it) => it.body,
        'Sent by': (it) => it.senderName,
        Problem: (it) => it.problem,
      },
    }),
    ...[
      lookUpHandlers(simNetworkProviderApi, simNetworkProvider, {
        title: 'SIM network providers',
        permission: 'SIM',
      }),
      lookUpHandlers(simTypeApi, simType, { title: 'SIM types', permission: 'SIM' }),
    ].flatMap((handlers) => Object.values(handlers)),
  ],
  feeds: [simTextChanged],
  callbacks: [incomingTexts],
  searchSources: [simSource],
  defaults: createDefaults,
}
