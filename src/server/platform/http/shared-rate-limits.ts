import { callbackify } from 'node:util'
import type { FastifyRateLimitStore, FastifyRateLimitStoreCtor } from '@fastify/rate-limit'
import { sql } from 'drizzle-orm'
import type { RouteOptions } from 'fastify'
import type { Transactions } from '../database/transactions.ts'
import { only } from '../errors.ts'
import { hashToken } from '../secrets.ts'

type Count = { current: number; ttl: number }

/** By the database's clock, which every instance shares. */
function countRequest(transactions: Transactions, key: string, windowMs: number): Promise<Count> {
  return transactions.acrossClients('rate-limit', async ({ db }) => {
    // A count is not worth waiting for the disk.
    await db.execute(sql`set local synchronous_commit = off`)
    const { rows } = await db.execute<Count>(sql`
      insert into throttle as held (key, attempts, resets_at)
      values (${hashToken(key)}, 1, now() + ${windowMs} * interval '1 millisecond')
      on conflict (key) do update set
        attempts = case when held.resets_at <= now() then 1 else held.attempts + 1 end,
        resets_at = case when held.resets_at <= now() then excluded.resets_at else held.resets_at end
      returning attempts as current, least(extract(epoch from resets_at - now()) * 1000, ${windowMs})::int as ttl`)
    return only(rows)
  })
}

/** Keeps each endpoint's counts in the database, so that a limit does not grow with the number of instances. */
export function sharedRateLimits(transactions: Transactions): FastifyRateLimitStoreCtor {
  const storeFor = (route: string): FastifyRateLimitStore => ({
    incr(key, callback, windowMs) {
      callbackify(() => countRequest(transactions, `${route} ${key}`, windowMs))(callback)
    },
    child(options) {
      const { method, url } = (options as unknown as { routeInfo: Partial<RouteOptions> }).routeInfo
      return storeFor(url ? `${String(method)} ${url}` : 'every endpoint')
    },
  })
  const root = storeFor('')
  return class {
    incr = root.incr.bind(root)
    child = root.child.bind(root)
  }
}
