import { and, eq, gt, isNull, or } from 'drizzle-orm'
import { addMs } from '#platform/clock.ts'
import type { ClientWork, Work } from '#platform/database/work.ts'
import { hashToken, randomToken } from '#platform/secrets.ts'
import { type CodePurpose, userCode } from '#schema/identity.ts'

type CodeRow = typeof userCode.$inferSelect

/** A secret for a link, made in the user's own client. It replaces any that they had for the same purpose. */
export async function issueCode(
  work: ClientWork,
  { userId, purpose, lastsMs }: { userId: string; purpose: CodePurpose; lastsMs: number },
): Promise<{ code: string; expiresAt: string }> {
  const { db, clientId, now } = work
  const code = randomToken()
  const expiresAt = addMs(now, lastsMs)
  await withdrawCodes(work, userId, purpose)
  await db
    .insert(userCode)
    .values({ codeHash: hashToken(code), userId, clientId, purpose, createdAt: now, expiresAt })
  return { code, expiresAt }
}

export async function withdrawCodes({ db }: Work, userId: string, purpose: CodePurpose): Promise<void> {
  await db.delete(userCode).where(and(eq(userCode.userId, userId), eq(userCode.purpose, purpose)))
}

function isLive({ now }: Work, purpose: CodePurpose, code: string) {
  const isInTime = or(isNull(userCode.expiresAt), gt(userCode.expiresAt, now))
  return and(eq(userCode.codeHash, hashToken(code)), eq(userCode.purpose, purpose), isInTime)
}

/** Whose it is, without using it up. */
export async function findCode(work: Work, purpose: CodePurpose, code: string): Promise<CodeRow | undefined> {
  const [row] = await work.db
    .select()
    .from(userCode)
    .where(isLive(work, purpose, code))
  return row
}

/** Of two callers with the same code, only one gets it. */
export async function spendCode(
  work: Work,
  purpose: CodePurpose,
  code: string,
): Promise<CodeRow | undefined> {
  const [row] = await work.db
    .delete(userCode)
    .where(isLive(work, purpose, code))
    .returning()
  return row
}
