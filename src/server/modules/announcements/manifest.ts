import { announcementApi as api } from '#contracts/announcements.ts'
import { handle, handleWaiting } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { impersonal } from '#platform/records/personal-part.ts'
import { staying } from '#platform/records/transfer-part.ts'
import { exportAnnouncements } from './export-announcements.ts'
import { pushAnnouncement } from './for-holders.ts'
import { listActive, listAnnouncements, readAnnouncement } from './read-announcements.ts'
import {
  announcements,
  createAnnouncement,
  deleteAnnouncement,
  updateAnnouncement,
} from './write-announcements.ts'

export const announcementsManifest: Manifest = {
  name: 'announcements',
  personalData: impersonal('ANNOUNCEMENT_READ', 'announcement'),
  transfer: staying('announcement'),
  handlers: [
    exportAnnouncements,
    handle(api.list, listAnnouncements),
    handle(api.get, readAnnouncement),
    handle(api.create, async (context, input) =>
      readAnnouncement(context, await createAnnouncement(context, input)),
    ),
    handle(api.update, async (context, input) =>
      readAnnouncement(context, await updateAnnouncement(context, input)),
    ),
    handle(api.usage, (context, { announcementId }) => announcements.usage(context, announcementId)),
    handle(api.remove, deleteAnnouncement),
    handleWaiting(api.active, listActive),
  ],
  jobs: [pushAnnouncement],
}
