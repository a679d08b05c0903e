import * as z from 'zod'
import { DEVICE_KINDS } from '#domain/hardware/health.ts'
import { FIRMWARE_FEATURES } from '#domain/notice-boards/firmware.ts'
import { ORIENTATIONS, TRANSITIONS } from '#domain/notice-boards/programme.ts'
import { endpoint, noOutput } from './core/endpoint.ts'
import { clearable, id, name, recordStamps, rights, text, validity, version } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { resource, uniquenessCheck } from './core/resource.ts'
import { programme } from './programme.ts'
import { period } from './time-profiles.ts'

export const SPEED_SECONDS = { least: 3, most: 600 }
const TICKER_TAPE_LENGTH = 500
const MOST_MESSAGE_IDS = 10_000

export const BOARD_DEFAULTS = {
  type: 'landscape',
  transition: 'fade',
  speedSeconds: 12,
  liveClock: true,
} as const

const SPEED_RANGE = `Speed must be a whole number of seconds from ${SPEED_SECONDS.least} to ${SPEED_SECONDS.most}`

const timeOfDay = z
  .string()
  .regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Night mode needs a time of day, such as 22:00')

const nightMode = z
  .strictObject({ start: timeOfDay, end: timeOfDay })
  .refine(({ start, end }) => start !== end, {
    path: ['end'],
    message: 'Night mode must end at another time than it starts',
  })

const boardDevice = z.object({
  deviceId: id,
  name: z.string(),
  kind: z.enum(DEVICE_KINDS),
  /** Of the provider's firmware. Null until it has reported one, and for a device that runs anything else. */
  firmwareVersion: z.string().nullable(),
  needsUpdate: z.boolean(),
})
export type BoardDevice = z.infer<typeof boardDevice>

export const noticeBoard = z.object({
  digitalNoticeBoardId: id,
  name: z.string(),
  siteId: id,
  areaId: id,
  areaName: z.string(),
  timeZone: z.string(),
  type: z.enum(ORIENTATIONS),
  transition: z.enum(TRANSITIONS),
  speedSeconds: z.int(),
  tickerTape: z.string().nullable(),
  liveClock: z.boolean(),
  nightMode: programme.shape.nightMode,
  footer: z.string().nullable(),
  themeId: id,
  themeName: z.string(),
  device: boardDevice.nullable(),
  /** What is switched on, and left out because its device's firmware is too old. */
  lacks: z.array(z.enum(FIRMWARE_FEATURES)),
  /** Published to it or to an area that it is in, whether or not they are due. */
  messageCount: z.int(),
  /** The titles of those that are due now. */
  showing: z.array(z.string()),
  /** The title of the emergency message that has taken it over. */
  emergency: z.string().nullable(),
  ...recordStamps,
  can: rights.extend({ post: z.boolean() }),
})
export type NoticeBoard = z.infer<typeof noticeBoard>

const boardMessage = z.object({
  noticeMessageId: id,
  title: z.string(),
  ...validity,
  periods: z.array(period),
  sticky: z.boolean(),
  /** Chosen for this board itself. */
  selected: z.boolean(),
  /** The areas whose every board has it. */
  throughAreas: z.array(z.object({ areaId: id, name: z.string() })),
})
export type BoardMessage = z.infer<typeof boardMessage>

const messageIds = z.array(id).max(MOST_MESSAGE_IDS)

/** Those who post notices need no right to change the board itself. */
const POSTING = ['DIGITALNOTICEBOARD_READ', 'NOTICEMESSAGE_EDIT'] as const

export const noticeBoardApi = {
  ...resource({
    path: '/noticeboard',
    noun: 'notice board',
    permission: 'DIGITALNOTICEBOARD',
    idKey: 'digitalNoticeBoardId',
    query: listQuery(['name', 'areaName']).extend({
      /** In this area, or under it. */
      areaId: id.optional(),
      themeId: id.optional(),
      type: z.enum(ORIENTATIONS).optional(),
    }),
    fields: {
      name,
      areaId: id,
      type: z.enum(ORIENTATIONS).optional(),
      transition: z.enum(TRANSITIONS).optional(),
      speedSeconds: z
        .int(SPEED_RANGE)
        .min(SPEED_SECONDS.least, SPEED_RANGE)
        .max(SPEED_SECONDS.most, SPEED_RANGE)
        .optional(),
      tickerTape: clearable(text.min(1).max(TICKER_TAPE_LENGTH)),
      liveClock: z.boolean().optional(),
      nightMode: nightMode.nullish(),
      footer: clearable(name),
      /** A new board that names none has the client's oldest. */
      themeId: id.optional(),
      deviceId: clearable(id),
    },
    fixed: {},
    record: noticeBoard,
  }),
  validateName: uniquenessCheck('/noticeboard/validate-name', 'DIGITALNOTICEBOARD', {
    name,
    digitalNoticeBoardId: id.optional(),
  }),
  programme: endpoint({
    method: 'GET',
    path: '/noticeboard/{digitalNoticeBoardId}/programme',
    summary: 'Read all that a notice board shows, as its screens are given it',
    access: 'DIGITALNOTICEBOARD_READ',
    input: z.object({ digitalNoticeBoardId: id }),
    output: programme,
  }),
  draft: endpoint({
    method: 'GET',
    path: '/noticeboard/draft',
    summary: 'Read the programme that a board would have in this area and theme, with the usual settings',
    access: 'DIGITALNOTICEBOARD_READ',
    input: z.object({
      digitalNoticeBoardId: id.optional(),
      areaId: id.optional(),
      themeId: id.optional(),
      type: z.enum(ORIENTATIONS).default(BOARD_DEFAULTS.type),
    }),
    output: z.object({ themeId: id, programme }),
  }),
  devices: endpoint({
    method: 'GET',
    path: '/noticeboard/device',
    summary: 'List the devices that a notice board can be attached to',
    access: ['DIGITALNOTICEBOARD_READ', 'CONTROLLER_READ'],
    input: listQuery(['name']).extend({
      /** Those at this area's site. */
      areaId: id.optional(),
    }),
    output: pageOf(boardDevice),
  }),
  device: endpoint({
    method: 'GET',
    path: '/noticeboard/device/{deviceId}',
    summary: "Read whether a device's firmware is new enough for a notice board",
    access: ['DIGITALNOTICEBOARD_READ', 'CONTROLLER_READ'],
    input: z.object({ deviceId: id }),
    output: boardDevice,
  }),
  messages: endpoint({
    method: 'GET',
    path: '/noticeboard/{digitalNoticeBoardId}/message',
    summary: "List a notice board's messages in their order, with how each came to be on it",
    access: 'DIGITALNOTICEBOARD_READ',
    input: z.object({ digitalNoticeBoardId: id }),
    output: z.object({ datums: z.array(boardMessage) }),
  }),
  selectMessages: endpoint({
    method: 'POST',
    path: '/noticeboard/{digitalNoticeBoardId}/select-message',
    summary: 'Put some messages on a notice board, and take others off. The rest stay as they are',
    access: POSTING,
    input: z.strictObject({
      digitalNoticeBoardId: id,
      addMessageIds: messageIds.default([]),
      removeMessageIds: messageIds.default([]),
    }),
    output: noOutput,
  }),
  orderMessages: endpoint({
    method: 'PUT',
    path: '/noticeboard/{digitalNoticeBoardId}/message-order',
    summary: "Set the order of a notice board's messages. Any that are not named follow, oldest first",
    access: POSTING,
    input: z.strictObject({ digitalNoticeBoardId: id, noticeMessageIds: messageIds, version }),
    output: noOutput,
  }),
}
