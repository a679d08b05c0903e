import * as z from 'zod'
import { download, endpoint, noInput, noOutput } from './core/endpoint.ts'
import {
  clearable,
  flag,
  id,
  name,
  notes,
  recordStamps,
  rights,
  validity,
  validityFields,
  version,
} from './core/fields.ts'
import { listQuery, MAX_PAGE_SIZE, pageOf } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { colour } from './notice-themes.ts'
import { period } from './time-profiles.ts'

export const PICTURE_MEGABYTES = 3
const MOST_PLACES = 1000

/** `scheduled` is published, and waiting for its beginning, its weekly hours or a board. */
export const NOTICE_STATES = ['showing', 'scheduled', 'ended', 'unpublished'] as const
export type NoticeState = (typeof NOTICE_STATES)[number]
export const NOTICE_STATE_LABELS: Record<NoticeState, string> = {
  showing: 'Showing',
  scheduled: 'Scheduled',
  ended: 'Ended',
  unpublished: 'Not published',
}

const noticePicture = z.object({
  pictureId: id,
  width: z.int(),
  height: z.int(),
  /** It is not over the recommended 800 by 600, either way up. */
  isSmall: z.boolean(),
})
export type NoticePicture = z.infer<typeof noticePicture>

/** An area stands for every board that is in it or under it, now or later. */
const places = z.strictObject({
  areaIds: z.array(id).max(MOST_PLACES).default([]),
  digitalNoticeBoardIds: z.array(id).max(MOST_PLACES).default([]),
})
export type Places = z.output<typeof places>

export const noticeMessage = z.object({
  noticeMessageId: id,
  title: z.string(),
  text: z.string().nullable(),
  /** Null for the theme's. */
  textColour: z.string().nullable(),
  backgroundColour: z.string().nullable(),
  picture: noticePicture.nullable(),
  ...validity,
  /** With none, it shows at all hours. */
  periods: z.array(period),
  sticky: z.boolean(),
  /** The site that owns it. */
  siteId: id.nullable(),
  siteName: z.string().nullable(),
  /** These four speak only of the caller's sites. */
  state: z.enum(NOTICE_STATES),
  areas: z.array(z.object({ areaId: id, name: z.string() })),
  boards: z.array(z.object({ digitalNoticeBoardId: id, name: z.string() })),
  /** Of the boards that it reaches, by name or through an area. */
  boardCount: z.int(),
  ...recordStamps,
  can: rights.extend({ publish: z.boolean() }),
})
export type NoticeMessage = z.infer<typeof noticeMessage>

export const siteWithBoards = z.object({ siteId: id, name: z.string(), boardCount: z.int() })
export type SiteWithBoards = z.infer<typeof siteWithBoards>

const unusedMessage = noticeMessage.pick({
  noticeMessageId: true,
  title: true,
  validTo: true,
  version: true,
  createdAt: true,
})

export const noticeMessageApi = {
  ...resource({
    path: '/noticemessage',
    noun: 'notice message',
    permission: 'NOTICEMESSAGE',
    idKey: 'noticeMessageId',
    query: listQuery(['title', 'createdAt', 'validTo']).extend({
      state: z.enum(NOTICE_STATES).optional(),
      sticky: flag.optional(),
      /** Those that are published anywhere in this site. */
      siteId: id.optional(),
      /** Those that reach this board. */
      digitalNoticeBoardId: id.optional(),
    }),
    fields: {
      title: name,
      text: clearable(notes),
      textColour: clearable(colour),
      backgroundColour: clearable(colour),
      /** From an upload of the caller's. */
      pictureId: clearable(id),
      ...validityFields,
      periods: z.array(period).max(100).optional(),
      sticky: z.boolean().optional(),
      siteId: clearable(id),
      /** Publishes it in the same step. */
      publishTo: places.optional(),
    },
    fixed: {},
    record: noticeMessage,
  }),
  validateName: uniquenessCheck('/noticemessage/validate-name', 'NOTICEMESSAGE', {
    name,
    noticeMessageId: id.optional(),
  }),
  uploadPicture: endpoint({
    method: 'POST',
    path: '/noticemessage/picture',
    summary: "Upload a picture, or a PDF's first page. It is dropped if no message has taken it after a day",
    access: 'NOTICEMESSAGE_READ',
    input: noInput,
    output: noticePicture,
    status: 201,
    upload: { maxMegabytes: PICTURE_MEGABYTES },
    rateLimit: 30,
  }),
  picture: endpoint({
    method: 'GET',
    path: '/noticemessage/picture/{pictureId}',
    summary: 'Read the picture of a message that the caller can see, in its list or on a board',
    access: 'user',
    input: z.object({ pictureId: id }),
    output: download,
  }),
  sites: endpoint({
    method: 'GET',
    path: '/noticemessage/site',
    summary: 'List the sites that have boards to publish to',
    access: 'NOTICEMESSAGE_EDIT',
    input: listQuery(['name']),
    output: pageOf(siteWithBoards),
  }),
  reach: endpoint({
    method: 'POST',
    path: '/noticemessage/reach',
    summary: 'Count the boards that publishing to these areas and boards would reach. It changes nothing',
    access: 'NOTICEMESSAGE_EDIT',
    input: places,
    output: z.object({ boardCount: z.int() }),
  }),
  publish: endpoint({
    method: 'PUT',
    path: '/noticemessage/{noticeMessageId}/publish',
    summary: 'Say where a message is published. Places that are hidden from the caller are left alone',
    access: 'NOTICEMESSAGE_EDIT',
    input: z.strictObject({ noticeMessageId: id, version, publishTo: places }),
    output: noOutput,
  }),
  unused: endpoint({
    method: 'GET',
    path: '/noticemessage/unused',
    summary: 'List the oldest messages that the caller may delete and that are published nowhere',
    access: 'NOTICEMESSAGE_DELETE',
    input: z.object({ includeEnded: flag.default(false) }),
    output: pageOf(unusedMessage.extend({ state: z.enum(['ended', 'unpublished']) })),
  }),
  deleteUnused: endpoint({
    method: 'POST',
    path: '/noticemessage/delete-unused',
    summary: 'Delete the unused messages of a preview. Any that has been changed or published since is kept',
    access: 'NOTICEMESSAGE_DELETE',
    input: z.strictObject({
      messages: z.array(z.strictObject({ noticeMessageId: id, version: z.int() })).max(MAX_PAGE_SIZE),
    }),
    output: z.object({
      deletedCount: z.int(),
      kept: z.array(z.object({ noticeMessageId: id, title: z.string() })),
    }),
  }),
}
