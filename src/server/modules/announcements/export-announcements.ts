import { announcementApi } from '#contracts/announcements.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { handleExport } from '#platform/records/export-list.ts'
import { listAnnouncements } from './read-announcements.ts'

export const exportAnnouncements = handleExport(announcementApi.list, listAnnouncements, {
  title: 'Announcements',
  entity: 'announcement',
  columns: {
    Message: (it) => it.announcementMessage,
    Hidden: (it) => it.hidden,
    'For every client': (it) => it.forEveryClient,
    Added: (it) => formatInstant(it.createdAt),
  },
})
