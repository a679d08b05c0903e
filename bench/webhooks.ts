import { setTimeout as sleep } from 'node:timers/promises'
import { webhookApi } from '#contracts/webhooks.ts'
import { AgentProcess } from '#testing/agents.ts'
import type { Api } from '#testing/api.ts'
import { type DatabaseKind, scratchFolder } from '#testing/databases.ts'
import { type Receiver, type Receivers, startReceivers } from '#testing/webhook-receiver.ts'
import { buildEstate, type Estate, presentFob, untilInStep, withServer } from './agent-estate.ts'
import { atMost, type Benchmark, percentile, type Result } from './benchmark.ts'
import { buildIngestEstate, measureIngest } from './ingest.ts'

const RECEIVER_COUNT = 10
const WARM_UPS = 50
const SAMPLES = 500
const READ_EVERY_MS = 100
const P99_LIMIT_MS = 1000
const GIVE_UP_MS = 60_000

export const benchmark: Benchmark = {
  usesDatabase: true,
  async run(database) {
    const receivers = await startReceivers()
    try {
      const hearing = await measureHearing(database, receivers)
      const estate = allowing(receivers, await buildIngestEstate(database))
      const ingest = await measureIngest(estate, (api) => addWebhooks(api, receivers))
      return [hearing, ...ingest.map((it) => ({ ...it, name: `webhooks, ${it.name}` }))]
    } finally {
      await receivers.stop()
    }
  },
}

function allowing(receivers: Receivers, estate: Estate): Estate {
  return { ...estate, settings: { ...estate.settings, ...receivers.settings } }
}

/** Each asks for every event and alarm. */
async function addWebhooks(
  api: Api,
  receivers: Receivers,
): Promise<{ hanging: Receiver; answering: Receiver[] }> {
  const hanging = Object.assign(receivers.add(), { status: undefined })
  const answering = Array.from({ length: RECEIVER_COUNT - 1 }, receivers.add)
  for (const [index, { url }] of [hanging, ...answering].entries())
    await api.call(webhookApi.create, {
      name: `Receiver ${index + 1}`,
      url,
      types: ['event.*', 'alarm.raised'],
    })
  return { hanging, answering }
}

async function measureHearing(database: DatabaseKind, receivers: Receivers): Promise<Result> {
  const estate = allowing(
    receivers,
    await buildEstate(database, { fobCount: 10_000, gatewayCount: 1, staffCount: 0 }),
  )
  return withServer(estate, async (api, processes) => {
    const { code, doors = [] } = estate.gateways[0] ?? {}
    const agent = new AgentProcess(api.url, scratchFolder(), code)
    processes.push(agent)
    await untilInStep(api, doors)
    const { hanging, answering } = await addWebhooks(api, receivers)
    const samples = await timeReads(agent, estate, answering)
    if (hanging.waiting.length === 0) throw new Error('The receiver that hangs was never called')
    const name = 'webhooks p99, 10 receivers with one hanging'
    return atMost(1, { name, unit: 'ms', value: percentile(samples, 0.99), baseline: P99_LIMIT_MS })
  })
}

/** Each is from a read at the agent until the last of these receivers has it. Reads keep their pace, heard or not. */
async function timeReads(agent: AgentProcess, estate: Estate, answering: Receiver[]): Promise<number[]> {
  const reads = new Map<unknown, { atMs: number; unheard: Set<Receiver>; tookMs?: number }>()
  for (const receiver of answering) {
    receiver.onMessage = ({ message }) => {
      const read = reads.get(message.data.keycode)
      if (read?.unheard.delete(receiver) && read.unheard.size === 0)
        read.tookMs = performance.now() - read.atMs
    }
  }
  const startMs = performance.now()
  for (const [count, { keycode }] of estate.residents.slice(0, WARM_UPS + SAMPLES).entries()) {
    await sleep(Math.max(startMs + count * READ_EVERY_MS - performance.now(), 0))
    reads.set(keycode, { atMs: performance.now(), unheard: new Set(answering) })
    presentFob(agent, estate, count)
  }

  const endMs = performance.now() + GIVE_UP_MS
  while ([...reads.values()].some((it) => it.unheard.size > 0)) {
    if (performance.now() > endMs) throw new Error('A receiver never heard of a read')
    await sleep(50)
  }
  return [...reads.values()].slice(WARM_UPS).flatMap((it) => it.tookMs ?? [])
}
