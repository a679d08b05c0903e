import * as z from 'zod'
import { endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, id, instant, name, text } from './core/fields.ts'
import { feed } from './core/hub.ts'
import { listQuery, pageOf } from './core/lists.ts'
import { siteWithBoards } from './notice-messages.ts'

const EMERGENCY_TEXT_LENGTH = 1000

const noticeEmergency = z.object({
  noticeEmergencyId: id,
  siteId: id,
  siteName: z.string(),
  timeZone: z.string(),
  title: z.string(),
  text: z.string().nullable(),
  beganAt: instant,
  beganBy: z.string(),
  boardCount: z.int(),
  /** Of the screens that are paired with those boards, and of those that have said that they show it. */
  screenCount: z.int(),
  showingCount: z.int(),
  /** The first few of the others, each with its board. */
  lackingScreens: z.array(z.string()),
  can: z.object({ end: z.boolean() }),
})
export type NoticeEmergency = z.infer<typeof noticeEmergency>

export const noticeEmergencyApi = {
  inForce: endpoint({
    method: 'GET',
    path: '/noticeemergency',
    summary: "List the emergency messages that are in force at the caller's sites",
    access: 'user',
    input: noInput,
    output: z.object({ datums: z.array(noticeEmergency) }),
  }),
  sites: endpoint({
    method: 'GET',
    path: '/noticeemergency/site',
    summary: 'List the sites that have boards to take over',
    access: 'NOTICEMESSAGE_EMERGENCY',
    input: listQuery(['name']).extend({ siteId: id.optional() }),
    output: pageOf(siteWithBoards),
  }),
  begin: endpoint({
    method: 'POST',
    path: '/noticeemergency',
    summary: 'Take over every board of a site, in place of any emergency message that it has',
    access: 'NOTICEMESSAGE_EMERGENCY',
    input: z.strictObject({ siteId: id, title: name, text: clearable(text.max(EMERGENCY_TEXT_LENGTH)) }),
    output: noticeEmergency,
    status: 201,
    despiteLockOut: true,
  }),
  end: endpoint({
    method: 'DELETE',
    path: '/noticeemergency/{noticeEmergencyId}',
    summary: 'End an emergency message, and give the boards back',
    access: 'NOTICEMESSAGE_EMERGENCY',
    input: z.object({ noticeEmergencyId: id }),
    output: noOutput,
    despiteLockOut: true,
  }),
}

export const noticeEmergencyChanged = feed({
  topic: 'notification',
  name: 'NoticeEmergencies',
  event: 'NoticeEmergencyChanged',
  access: 'user',
  payload: z.object({ siteId: id }),
})
