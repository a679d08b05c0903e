import * as z from 'zod'
import { download, endpoint, noInput, noOutput } from './core/endpoint.ts'
import { clearable, flag, id, instant, name } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

const ANSWER = ['PRIVACY_ANSWER', 'PERSON_READ'] as const
const personKey = z.object({ personId: id })

export const VIEW_LABELS = {
  events: 'Their events',
  event: 'One event',
  still: 'A camera still',
  report: 'A report',
  file: 'An exported list or report',
  schedule: 'A scheduled report',
  'personal-data': 'An export of their data',
} as const
export type ViewKind = keyof typeof VIEW_LABELS

export const erasure = z.object({
  erasureId: id,
  personId: id,
  /** The officer's own, such as a case number. */
  reference: z.string().nullable(),
  requestedBy: z.string(),
  requestedAt: instant,
  /** While it is `waiting`, the server has done its part and some controllers have not. */
  state: z.enum(['erasing', 'waiting', 'done']),
  finishedAt: instant.nullable(),
  waitingFor: z.array(z.object({ controllerId: id, name: z.string() })),
})
export type Erasure = z.infer<typeof erasure>

/** What tells namesakes apart. Both are null once their record has gone. */
const particulars = { email: z.string().nullable(), homeName: z.string().nullable() }

export const dataSubject = z.object({
  personId: id,
  name: z.string(),
  ...particulars,
  /** Their record has been deleted, or has gone with a site, and only their history is here. */
  isFormer: z.boolean(),
  holdings: z.array(z.object({ label: z.string(), count: z.int(), fate: z.enum(['deleted', 'anonymised']) })),
  /** How many would have to confirm an erasure. */
  controllerCount: z.int(),
  /** An account that is linked to them. An erasure leaves it. */
  userName: z.string().nullable(),
  /** A system transfer gave another client their record, or a copy. An erasure leaves that too. */
  wasTransferred: z.boolean(),
  /** While there is one, nobody can be erased. */
  holdReason: z.string().nullable(),
  erasure: erasure.nullable(),
})
export type DataSubject = z.infer<typeof dataSubject>

export const dataSubjectApi = {
  list: endpoint({
    method: 'GET',
    path: '/datasubject',
    summary: 'List everyone on whom data is held, those whose records were deleted too',
    access: ANSWER,
    input: listQuery(['name']),
    output: pageOf(z.object({ personId: id, name: z.string(), ...particulars, leftAt: instant.nullable() })),
  }),
  get: endpoint({
    method: 'GET',
    path: '/datasubject/{personId}',
    summary: 'Count what is held on a person, and say what erasing them would do',
    access: ANSWER,
    input: personKey,
    output: dataSubject,
  }),
  file: endpoint({
    method: 'GET',
    path: '/datasubject/{personId}/archive',
    summary:
      'Export everything held on a person, as a ZIP. With stills, it holds pictures that may show other people',
    access: [...ANSWER, 'FOB_READ', 'EVENT_READ'],
    input: personKey.extend({ stills: flag.optional() }),
    output: download,
  }),
  views: endpoint({
    method: 'GET',
    path: '/datasubject/{personId}/view',
    summary: "List who has viewed a person's movements",
    access: ANSWER,
    input: listQuery(['at']).extend(personKey.shape),
    output: pageOf(
      z.object({
        movementViewId: id,
        at: instant,
        viewerName: z.string(),
        kind: z.enum(Object.keys(VIEW_LABELS) as ViewKind[]),
      }),
    ),
  }),
  erase: endpoint({
    method: 'POST',
    path: '/datasubject/{personId}/erase',
    summary:
      'Erase a person for good. Their access ends at once, and their history is erased in the background',
    access: [...ANSWER, 'PRIVACY_ERASE'],
    input: z.strictObject({ personId: id, reference: clearable(name) }),
    output: erasure,
    status: 202,
  }),
  erasures: endpoint({
    method: 'GET',
    path: '/erasure',
    summary: 'List erasures, and the controllers that have yet to confirm each',
    access: ANSWER,
    input: listQuery(['requestedAt']),
    output: pageOf(erasure),
  }),
}

export const CLIENT_EXPORT_DAYS = 7

export const clientExport = z.object({
  clientExportId: id,
  state: z.enum(['making', 'ready', 'failed']),
  percent: z.int(),
  requestedBy: z.string(),
  requestedAt: instant,
  expiresAt: instant,
  /** The size of each ZIP. A large export has several. */
  partSizes: z.array(z.int()),
  /** The tables that its maker had no right to read. */
  leftOut: z.array(z.string()),
  /** Only someone with every right that its maker had. */
  canDownload: z.boolean(),
})
export type ClientExport = z.infer<typeof clientExport>

const exportKey = z.object({ clientExportId: id })
const access = 'PRIVACY_EXPORTALL'

export const clientExportApi = {
  list: endpoint({
    method: 'GET',
    path: '/clientexport',
    summary: "List the exports of the client's whole data that have not expired",
    access,
    input: noInput,
    output: pageOf(clientExport),
  }),
  start: endpoint({
    method: 'POST',
    path: '/clientexport',
    summary: "Begin an export of all of the client's data that the caller may read",
    access,
    input: z.strictObject({}),
    output: clientExport,
    status: 202,
  }),
  file: endpoint({
    method: 'GET',
    path: '/clientexport/{clientExportId}/archive',
    summary: 'Download one part of an export, as a ZIP',
    access,
    input: exportKey.extend({ part: z.coerce.number<number>().int().min(1).default(1) }),
    output: download,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/clientexport/{clientExportId}',
    summary: 'Delete an export, or stop one that is being made',
    access,
    input: exportKey,
    output: noOutput,
  }),
}
