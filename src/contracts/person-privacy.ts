import * as z from 'zod'
import { download, endpoint, noOutput } from './core/endpoint.ts'
import { clearable, id, instant, localDate, name } from './core/fields.ts'
import { listQuery, pageOf } from './core/lists.ts'

const personKey = z.object({ personId: id })
const picture = { path: '/person/{personId}/picture', input: personKey }

export const personPictureApi = {
  get: endpoint({
    ...picture,
    method: 'GET',
    summary: "Fetch a person's picture",
    access: 'PERSON_READ',
    output: download,
  }),
  set: endpoint({
    ...picture,
    method: 'PUT',
    summary: "Replace a person's picture with a JPEG, PNG, WebP or BMP, or the first page of a PDF",
    access: 'PERSON_EDIT',
    upload: { maxMegabytes: 10 },
    output: noOutput,
  }),
  remove: endpoint({
    ...picture,
    method: 'DELETE',
    summary: "Remove a person's picture",
    access: 'PERSON_EDIT',
    output: noOutput,
  }),
}

export const CONSENT_PURPOSES = ['picture', 'contact', 'sharing', 'other'] as const
export type ConsentPurpose = (typeof CONSENT_PURPOSES)[number]

export const CONSENT_LABELS: Record<ConsentPurpose, string> = {
  picture: 'Keeping their picture',
  contact: 'Contact by e-mail or text',
  sharing: 'Sharing details with family or carers',
  other: 'Something else',
}

export const consent = z.object({
  consentId: id,
  personId: id,
  purpose: z.enum(CONSENT_PURPOSES),
  details: z.string().nullable(),
  agreedOn: z.string(),
  recordedBy: z.string(),
  createdAt: instant,
  withdrawnAt: instant.nullable(),
  withdrawnBy: z.string().nullable(),
})
export type Consent = z.infer<typeof consent>

export const consentApi = {
  list: endpoint({
    method: 'GET',
    path: '/person/{personId}/consent',
    summary: 'List what a person has agreed to, and what they have withdrawn',
    access: 'PERSON_READ',
    input: listQuery(['agreedOn']).extend(personKey.shape),
    output: pageOf(consent),
  }),
  record: endpoint({
    method: 'POST',
    path: '/person/{personId}/consent',
    summary: 'Record that a person has agreed to something',
    access: 'PERSON_EDIT',
    input: z.strictObject({
      personId: id,
      purpose: z.enum(CONSENT_PURPOSES),
      details: clearable(name),
      /** Left out, it is today. */
      agreedOn: clearable(localDate.length(10, 'Not a valid date')),
    }),
    output: consent,
    status: 201,
  }),
  withdraw: endpoint({
    method: 'POST',
    path: '/consent/{consentId}/withdraw',
    summary: 'Record that a consent is withdrawn. If it was to a picture, the picture is removed',
    access: 'PERSON_EDIT',
    input: z.object({ consentId: id }),
    output: consent,
  }),
}
