import { eventApi as api, eventsStored } from '#contracts/events.ts'
import { watchFile, watchList, watchRecord } from '#modules/movement-views/index.ts'
import { handle } from '#platform/http/handler.ts'
import type { Manifest } from '#platform/platform.ts'
import { event } from '#schema/by-hand/event.ts'
import { startConsumer } from './consumers.ts'
import { exportEvents } from './export-events.ts'
import { addEventPartitions } from './partitions.ts'
import { personalData } from './personal-data.ts'
import { listEvents, listGaps, readEvent, readLog } from './read-events.ts'
import { rollup } from './rollup.ts'
import { transfer } from './transfer.ts'

export const eventsManifest: Manifest = {
  name: 'events',
  personalData,
  expiring: [{ kind: 'events', table: event, at: event.dateTime, what: 'Events' }],
  transfer,
  handlers: [
    watchList('events', handle(api.list, listEvents)),
    watchList('events', handle(api.log, readLog)),
    handle(api.gaps, listGaps),
    watchFile(exportEvents),
    watchRecord('event', handle(api.get, readEvent)),
  ],
  feeds: [eventsStored],
  jobs: [addEventPartitions],
  async start(platform) {
    await addEventPartitions.run(platform, {})
    return startConsumer(platform, rollup)
  },
}
