import { sql } from 'drizzle-orm'
import type { Wire } from '#agent/link/wire.ts'
import type { ServerMessage, ZoneNews } from '#contracts/agent.ts'
import type { Db } from '#platform/database/work.ts'
import type { Platform } from '#platform/platform.ts'
import { isServedBy } from '#schema/fleet.ts'
import { Chore } from '#system/turns.ts'
import type { Connection } from './connection.ts'

const CHANGES_IN_MESSAGE = 2000

type Backlog = {
  zoneId: string
  hearsOthers: boolean
  changes: ZoneNews['changes']
  revision: number | null
}

/** Tells one agent who is in its zones: everything when it connects, and then each change. */
export class ZoneSender {
  readonly #platform: Platform
  readonly #connection: Connection
  readonly #wire: Wire
  readonly #chore: Chore
  /** By zone, what the agent was last told. */
  #told = new Map<string, { revision: number; isComplete: boolean }>()
  #mayHaveZones = true

  constructor(platform: Platform, connection: Connection, wire: Wire, onError: (error: unknown) => void) {
    this.#platform = platform
    this.#connection = connection
    this.#wire = wire
    this.#chore = new Chore(() => this.#send(), onError)
  }

  /** Presence at its site has changed. An agent with no zones costs nothing. */
  wake(): void {
    if (this.#mayHaveZones || this.#told.size > 0) this.#chore.request()
  }

  /** It may have been given a zone's door. */
  review(): void {
    this.#mayHaveZones = true
    this.wake()
  }

  async idle(): Promise<void> {
    await this.#chore.idle()
  }

  stop(): Promise<void> {
    return this.#chore.stop()
  }

  async #send(): Promise<void> {
    const backlogs = await this.#platform.transactions.readAcrossClients('agent-link', (db) => this.#read(db))
    const before = this.#told
    this.#told = new Map()
    this.#mayHaveZones = false
    for (const { zoneId, hearsOthers, changes, revision } of backlogs) {
      const hasMore = changes.length === CHANGES_IN_MESSAGE
      const isComplete = hearsOthers && !hasMore
      this.#told.set(zoneId, { revision: revision ?? before.get(zoneId)?.revision ?? 0, isComplete })
      if (changes.length > 0 || isComplete !== before.get(zoneId)?.isComplete)
        this.#wire.send({ type: 'presence', zoneId, changes, isComplete } satisfies ServerMessage)
      if (hasMore) this.wake()
    }
  }

  /** To an agent, someone who has been forgiven left at that moment. */
  async #read(db: Db): Promise<Backlog[]> {
    const { clientId, siteId, deviceId } = this.#connection
    const { rows } = await db.execute<Backlog>(sql`
      with zones as (
        select zone_id, bool_and(${isServedBy(deviceId)} is true or online is true) as hears_others
        from door join controller using (controller_id) left join controller_state using (controller_id)
        where door.client_id = ${clientId} and door.site_id = ${siteId} and zone_id is not null
        group by zone_id having bool_or(${isServedBy(deviceId)})
      )
      select zone_id as "zoneId", hears_others as "hearsOthers", unsent.* from zones, lateral (
        select max(revision)::float8 as revision, coalesce(json_agg(json_build_object(
          'holderId', holder_id,
          'inside', inside and (forgiven_at is null or at > forgiven_at),
          'atMs', (extract(epoch from greatest(at, forgiven_at)) * 1000)::bigint)), '[]') as changes
        from (
          select * from zone_presence where zone_id = zones.zone_id and revision > coalesce(
            (${JSON.stringify(Object.fromEntries(this.#told))}::jsonb -> zones.zone_id::text ->> 'revision')::bigint, 0)
          order by revision limit ${CHANGES_IN_MESSAGE}) page
      ) unsent`)
    return rows
  }
}
