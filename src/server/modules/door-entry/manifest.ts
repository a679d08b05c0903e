import { doorEntryApi as api, handsetApi } from '#contracts/door-entry.ts'
import { panelLanguage } from '#domain/hardware/door-entry.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { listHandsets, listLinks, readHandset, readLink } from './read-door-entry.ts'
import { release } from './release.ts'
import { transfer } from './transfer.ts'
import { createHandset, fillHandsets, handsets, updateHandset } from './write-handsets.ts'
import {
  createDoorEntryLink,
  links,
  updateDoorEntryLink,
  validateDescription,
  validateNumber,
} from './write-links.ts'

const languageOf = ({ language }: { language: number }): string =>
  `${language} (${panelLanguage(language).label})`

const exportLinks = handleExport(api.list, listLinks, {
  title: 'Door entry links',
  entity: 'door_entry_link_door',
  columns: {
    Site: (it) => it.siteName,
    'Door number': (it) => it.number,
    Description: (it) => it.description,
    Door: (it) => it.doorName,
    Language: languageOf,
    'Block select': (it) => it.blockSelect,
    Handsets: (it) => it.handsetCount,
  },
})

const exportProgrammingSheet = handleExport(handsetApi.list, listHandsets, {
  title: 'Panel programming sheet',
  entity: 'handset',
  columns: {
    'Door number': (it) => it.doorNumber,
    Panel: (it) => it.description,
    Language: languageOf,
    'Block select': (it) => it.blockSelect,
    'Call number': (it) => it.number,
    Flat: (it) => it.areaName,
    'Can release': (it) => it.canRelease,
  },
})

export const doorEntryManifest: Manifest = {
  name: 'door-entry',
  personalData: impersonal('DOORENTRYCONFIGURATION_READ', 'door_entry_link_door', 'handset'),
  transfer,
  handlers: [
    exportLinks,
    handle(api.list, listLinks),
    handle(api.get, readLink),
    handle(api.create, async (context, input) =>
      readLink(context, await createDoorEntryLink(context, input)),
    ),
    handle(api.update, async (context, input) =>
      readLink(context, await updateDoorEntryLink(context, input)),
    ),
    handle(api.usage, (context, key) => links.usage(context, key.doorEntryLinkDoorId)),
    handle(api.remove, async (context, key) =>
      links.remove(context, await links.lock(context, key.doorEntryLinkDoorId)),
    ),
    handle(api.validateNumber, validateNumber),
    handle(api.validateDescription, validateDescription),
    handle(api.fillHandsets, fillHandsets),
    handleWaiting(api.release, release),

    exportProgrammingSheet,
    handle(handsetApi.list, listHandsets),
    handle(handsetApi.get, readHandset),
    handle(handsetApi.create, async (context, input) =>
      readHandset(context, await createHandset(context, input)),
    ),
    handle(handsetApi.update, async (context, input) =>
      readHandset(context, await updateHandset(context, input)),
    ),
    handle(handsetApi.usage, (context, { handsetId }) => handsets.usage(context, handsetId)),
    handle(handsetApi.remove, async (context, { handsetId }) =>
      handsets.remove(context, await handsets.lock(context, handsetId)),
    ),
  ],
}
