import * as z from 'zod'
import { ANNOUNCEMENT_TARGETS, ANNOUNCEMENT_TYPES } from '#domain/accounts/announcements.ts'
import { endpoint, noInput } from './core/endpoint.ts'
import { flag, id, instant, recordStamps, rights, text } from './core/fields.ts'
import { listQuery } from './core/lists.ts'
import { resource } from './core/resource.ts'

const ANNOUNCEMENT_LENGTH = 1000
/** For how long the phone app lists one that was pushed. */
export const PUSH_KEPT_DAYS = 7

/** 1 information, 2 danger, 3 warning, 4 success. */
const announcementType = z.literal(ANNOUNCEMENT_TYPES)
/** Its target: 1 the website, 2 credential users' splash screen, 3 their push notifications. */
const announcementTheme = z.literal(ANNOUNCEMENT_TARGETS)

const shown = z.object({
  announcementId: id,
  announcementType,
  announcementTheme,
  announcementMessage: z.string(),
  hidden: z.boolean(),
  forEveryClient: z.boolean(),
  ...recordStamps,
})
export type ActiveAnnouncement = z.infer<typeof shown>

export const announcement = shown.extend({
  /** It is pushed once, when it is first both a push notification and not hidden. */
  pushedAt: instant.nullable(),
  /** To how many phones. */
  pushedCount: z.int().nullable(),
  can: rights,
})
export type Announcement = z.infer<typeof announcement>

export const announcementApi = {
  ...resource({
    path: '/announcement',
    noun: 'announcement',
    permission: 'ANNOUNCEMENT',
    idKey: 'announcementId',
    query: listQuery(['createdAt', 'announcementType']).extend({
      hidden: flag.optional(),
      announcementType: z.coerce.number<number>().pipe(announcementType).optional(),
    }),
    fields: {
      announcementMessage: text.min(1).max(ANNOUNCEMENT_LENGTH),
      announcementType: announcementType.optional(),
      announcementTheme: announcementTheme.optional(),
      hidden: z.boolean().optional(),
      /** For the provider's staff, in the provider's own client. */
      forEveryClient: z.boolean().optional(),
    },
    fixed: {},
    record: announcement,
  }),
  active: endpoint({
    method: 'GET',
    path: '/announcement/active',
    summary: "List the website's announcements for the signed-in user, newest first",
    access: 'user',
    input: noInput,
    output: z.array(shown),
  }),
}
