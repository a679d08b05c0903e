import { type ClientWork, SYSTEM } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'

/** A transaction over the whole of one client, on nobody's behalf. */
export function asSystem<T>(
  { transactions }: Platform,
  clientId: string,
  run: (work: ClientWork) => Promise<T>,
): Promise<T> {
  return transactions.confined({ clientId, siteIds: null }, SYSTEM, run)
}
