import { and, eq, getTableColumns, isNull } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { Page } from '#contracts/core/lists.ts'
import { CONSENT_LABELS, type Consent, type consentApi } from '#contracts/person-privacy.ts'
import { DEFAULT_TIME_ZONE, localDateAt } from '#domain/time/time-zones.ts'
import type { Author, ClientWork } from '#platform/database/work.ts'
import { conflict, invalid, only } from '#platform/errors.ts'
import { listPage, searchIn } from '#platform/records/list.ts'
import { findRow } from '#platform/records/references.ts'
import { consent, person } from '#schema/people.ts'
import { area } from '#schema/sites.ts'
import { removePersonPicture } from './person-picture.ts'
import { people } from './person-store.ts'

type Recording = ClientWork & { actor: Author }

const { clientId: _clientId, ...SHOWN } = getTableColumns(consent)

const describe = ({ purpose, details }: Consent): string =>
  details ? `${CONSENT_LABELS[purpose]}: ${details}` : CONSENT_LABELS[purpose]

export async function listConsents(
  work: ClientWork,
  query: ParsedInputOf<typeof consentApi.list>,
): Promise<Page<Consent>> {
  await findRow(work, person, query.personId)
  return listPage(work.db, query, {
    select: work.db.select(SHOWN).from(consent).$dynamic(),
    table: consent,
    filters: [
      eq(consent.personId, query.personId),
      searchIn(query.query, consent.purpose, consent.details, consent.recordedBy),
    ],
    sorts: { agreedOn: [consent.agreedOn, consent.createdAt] },
    id: consent.consentId,
  })
}

async function todayAt({ db, now }: ClientWork, siteId: string | null): Promise<string> {
  const [site] = siteId
    ? await db.select({ timeZone: area.timeZone }).from(area).where(eq(area.areaId, siteId))
    : []
  return localDateAt(now, site?.timeZone ?? DEFAULT_TIME_ZONE)
}

export async function recordConsent(
  work: Recording,
  input: ParsedInputOf<typeof consentApi.record>,
): Promise<Consent> {
  const { db, clientId, now, actor } = work
  const { personId, purpose, details } = input
  const subject = await people.lock(work, personId)
  const today = await todayAt(work, subject.siteId)
  const agreedOn = input.agreedOn ?? today
  if (agreedOn > today) throw invalid('agreedOn', 'Agreed on cannot be in the future')
  if (purpose === 'other' && !details) throw invalid('details', 'Details is required')

  const isInForce = and(
    eq(consent.personId, personId),
    eq(consent.purpose, purpose),
    isNull(consent.withdrawnAt),
  )
  if (purpose !== 'other' && (await db.$count(consent, isInForce)) > 0)
    throw invalid('purpose', `${subject.name} has already agreed to this`)

  const values = { ...input, agreedOn, clientId, recordedBy: actor.displayName, createdAt: now }
  const row = only(await db.insert(consent).values(values).returning(SHOWN))
  people.audit(work, subject, 'record-consent', {
    after: { consent: describe(row), agreementDate: agreedOn },
  })
  return row
}

export async function withdrawConsent(
  work: Recording,
  { consentId }: { consentId: string },
): Promise<Consent> {
  const subject = await people.lock(work, (await findRow(work, consent, consentId)).personId)
  const [row] = await work.db
    .update(consent)
    .set({ withdrawnAt: work.now, withdrawnBy: work.actor.displayName })
    .where(and(eq(consent.consentId, consentId), isNull(consent.withdrawnAt)))
    .returning(SHOWN)
  if (!row) throw conflict('This consent has already been withdrawn')
  people.audit(work, subject, 'withdraw-consent', { before: { consent: describe(row) } })
  if (row.purpose === 'picture') await removePersonPicture(work, subject)
  return row
}
