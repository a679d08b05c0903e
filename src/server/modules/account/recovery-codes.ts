import { eq } from 'drizzle-orm'
import { withdrawCodes } from '#modules/identity/index.ts'
import type { ClientWork, Work } from '#platform/database/work.ts'
import { userCode } from '#schema/identity.ts'
import { isCodeOf, keyedHash, readableSecret, tidyCode } from './short-codes.ts'

const COUNT = 10

function hashOf(work: Work, userId: string, code: string): string {
  return keyedHash(work, userId, 'recovery', tidyCode(code))
}

/** They replace any that the user had. */
export async function issueRecoveryCodes(home: ClientWork, userId: string): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, () => readableSecret(3))
  const shared = { userId, clientId: home.clientId, purpose: 'recovery', createdAt: home.now } as const
  await withdrawCodes(home, userId, 'recovery')
  await home.db
    .insert(userCode)
    .values(codes.map((code) => ({ ...shared, codeHash: hashOf(home, userId, code) })))
  return codes
}

export async function spendRecoveryCode(work: Work, userId: string, code: string): Promise<boolean> {
  const spent = await work.db
    .delete(userCode)
    .where(eq(userCode.codeHash, hashOf(work, userId, code)))
    .returning()
  return spent.length > 0
}

export async function countRecoveryCodes({ db }: Work, userId: string): Promise<number> {
  return db.$count(userCode, isCodeOf(userId, 'recovery'))
}
