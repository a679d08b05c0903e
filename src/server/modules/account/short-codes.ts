import { createHmac, randomInt } from 'node:crypto'
import { and, eq, type SQL } from 'drizzle-orm'
import type { Work } from '#platform/database/work.ts'
import { type CodePurpose, userCode } from '#schema/identity.ts'

/** Without the letters and digits that are mistaken for each other. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789'

/** In groups of four, each worth nearly 20 bits. */
export function readableSecret(groups: number): string {
  const letter = (): string => READABLE.charAt(randomInt(READABLE.length))
  return Array.from({ length: groups }, () => Array.from({ length: 4 }, letter).join('')).join('-')
}

/** As people type them: in either case, with or without spaces and hyphens. */
export function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, '').toLowerCase()
}

/** A plain hash of six digits would give them away to anyone with a copy of the database. */
export function keyedHash({ secrets }: Work, ...parts: string[]): string {
  return createHmac('sha256', secrets.keyFor('short-codes')).update(JSON.stringify(parts)).digest('base64url')
}

export function isCodeOf(userId: string, purpose: CodePurpose): SQL | undefined {
  return and(eq(userCode.userId, userId), eq(userCode.purpose, purpose))
}
