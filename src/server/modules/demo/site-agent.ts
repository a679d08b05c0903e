import { join } from 'node:path'
import { eq } from 'drizzle-orm'
import { Agent } from '#agent/agent.ts'
import { diallerFor } from '#agent/link/dial.ts'
import { Link } from '#agent/link/link.ts'
import { issueCode } from '#modules/fleet/index.ts'
import type { Platform } from '#platform/platform.ts'
import { commDevice } from '#schema/comm-devices.ts'
import { keyFingerprint } from '#system/key-fingerprint.ts'
import { GATEWAY_UDN, USUAL_SIGNAL_DBM } from './commissioned-block.ts'
import { drawPorch } from './drawings.ts'

const LOOK_AGAIN_MS = 100
/** The addresses at which a server can be reached on 127.0.0.1. */
const LOCAL_HOSTS = new Set(['127.0.0.1', '0.0.0.0'])

/** Runs the commissioned block's agent, which enrols and calls in as one on a site would. Returns the way to stop. */
export async function startSiteAgent(platform: Platform): Promise<() => Promise<void>> {
  const { config, clock, log, tls, transactions } = platform
  const [device] = await transactions.readAcrossClients('demo', (db) =>
    db.select().from(commDevice).where(eq(commDevice.udn, GATEWAY_UDN)),
  )
  // A visitor may have deleted it.
  if (!device || !LOCAL_HOSTS.has(config.host)) return async () => {}

  const agent = await Agent.open({
    folder: join(config.dataFolder, 'demo-agent'),
    clock,
    // Never ffmpeg: a visitor can give a camera any address, and this agent runs on the server.
    photographer: async (_camera, quality) => ({ jpeg: await drawPorch(quality, clock.now()) }),
    log: { info: (message) => log.debug(message), error: (details, message) => log.error(details, message) },
  })
  const { code } = agent.settings.values.secret
    ? { code: undefined }
    : await transactions.asSystem(device.clientId, (work) => issueCode(work, device, platform))

  let link: Link | undefined
  function tend(): void {
    // The server listens only once every module has started, and the agent learns what it runs on when it enrols.
    if (!platform.publicUrl()) return
    const port = config.publicUrl ? config.port : new URL(platform.publicUrl()).port
    const url = `${tls ? 'https' : 'http'}://127.0.0.1:${port}`
    link ??= new Link(agent, { dial: diallerFor(url, tls && [keyFingerprint(tls.certificate)]), code })
    if (!agent.gateway) return
    clearInterval(timer)
    agent.gateway
      .afflict({ signalDbm: USUAL_SIGNAL_DBM, mains: true, tamper: false })
      .catch((err: unknown) => log.debug({ err }, "The demo's comm device was given no signal"))
  }
  const timer = setInterval(tend, LOOK_AGAIN_MS)

  return async () => {
    clearInterval(timer)
    await link?.stop()
    await agent.close()
  }
}
