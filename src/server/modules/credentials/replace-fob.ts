import { and, eq, not } from 'drizzle-orm'
import type { ParsedInputOf } from '#contracts/core/endpoint.ts'
import type { fobApi } from '#contracts/fobs.ts'
import { isBlocked } from '#domain/access/rules.ts'
import { handOverActivations, hasHiddenAccess } from '#modules/activations/index.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { forbidden, invalid } from '#platform/errors.ts'
import { requirePermission } from '#platform/http/actor.ts'
import type { Context } from '#platform/http/handler.ts'
import { referencedRow } from '#platform/records/references.ts'
import { fob } from '#schema/credentials.ts'
import { IS_ISSUED } from './fob-conditions.ts'
import { DUPLICATE, type FobRow, fobs } from './fob-store.ts'

type Request = ParsedInputOf<typeof fobApi.replace>

/** The old fob keeps its holder, so that an alarm that it raises says whose it was. */
export async function replaceFob(context: Context, request: Request): Promise<FobRow> {
  const old = await fobs.lock(context, request.fobId)
  if (old.kind !== 'fob') throw invalid('fobId', 'Only a fob or card can be replaced')
  await requireWithinLimits(context, old)
  const spare = await findSpare(context, old, request)
  if (!spare) requirePermission(context.actor, 'FOB_ADD')

  // A number plate is unique, and must not be blocked along with the fob.
  const status = request.status ?? (isBlocked(old.status) ? old.status : 'lost')
  await fobs.update(context, old, { status, numberPlate: null })

  const values = { ...inheritanceFrom(old, spare), reference: request.reference ?? undefined }
  const heir = spare
    ? await fobs.update(context, spare, values)
    : await fobs.insert(context, { ...values, keycode: request.keycode })
  await handOverActivations(context, old.fobId, heir.fobId)

  fobs.audit(context, old, 'replace', { after: { replacedByFobId: heir.fobId } })
  fobs.audit(context, heir, 'replace', { after: { replacesFobId: old.fobId } })
  return heir
}

function inheritanceFrom(old: FobRow, spare: FobRow | undefined): Partial<FobRow> {
  const { personId, siteId, relationshipId, validFrom, validTo, timeProfileId, extraTime } = old
  const { pinSealed, pinDigest, numberPlate } = old
  const customValues = { ...old.customValues, ...spare?.customValues }
  const access = { validFrom, validTo, timeProfileId, extraTime, pinSealed, pinDigest, numberPlate }
  return { personId, siteId, relationshipId, customValues, ...access }
}

/** The new fob is granted all that the old one had, so the caller must be able to grant it all. */
async function requireWithinLimits(work: ClientWork, { fobId, personId }: FobRow): Promise<void> {
  if ((await hasHiddenAccess(work, { fobId })) || (personId && (await hasHiddenAccess(work, { personId }))))
    throw forbidden(
      'This fob has access that you cannot give, so you cannot replace it. You can still block it',
    )
}

/** Nothing, for a keycode that is new. */
async function findSpare(
  work: ClientWork,
  old: FobRow,
  { keycode, newFobId }: Request,
): Promise<FobRow | undefined> {
  if (keycode && newFobId) throw invalid('newFobId', 'Give a keycode or choose a spare, not both')
  if (newFobId) {
    await referencedRow(work, fob, newFobId, 'newFobId')
    const spare = await fobs.lock(work, newFobId)
    if (await isSpare(work, spare, old)) return spare
    throw invalid('newFobId', `${spare.name} is not a live fob that is free`)
  }
  if (!keycode) throw invalid('keycode', 'Keycode is required')

  const [known] = await work.db.select().from(fob).where(eq(fob.keycode, keycode)).for('no key update')
  if (known && !(await isSpare(work, known, old))) throw invalid('keycode', DUPLICATE.keycode)
  return known
}

async function isSpare(work: ClientWork, { fobId, kind, status }: FobRow, old: FobRow): Promise<boolean> {
  if (fobId === old.fobId || kind !== 'fob' || status !== 'live') return false
  return (await work.wholeClient(({ db }) => db.$count(fob, and(eq(fob.fobId, fobId), not(IS_ISSUED))))) > 0
}
