import { setTimeout as sleep } from 'node:timers/promises'
import { eq } from 'drizzle-orm'
import { alertPersonApi } from '#contracts/alert-people.ts'
import { alertTriggerApi } from '#contracts/alert-triggers.ts'
import { setupApi } from '#contracts/authentication.ts'
import { readConfig } from '#platform/config.ts'
import type { Transactions } from '#platform/database/transactions.ts'
import type { ClientWork } from '#platform/database/work.ts'
import { only } from '#platform/errors.ts'
import { serverInstance } from '#schema/fleet.ts'
import { area } from '#schema/sites.ts'
import { withInstallation } from '../../cli/open-installation.ts'
import { addGateway } from '../agents.ts'
import type { Api } from '../api.ts'
import { isInStep } from '../doors.ts'
import { buildEstate, type Estate } from '../edits/world.ts'
import { FIRST_USER } from '../lintel-process.ts'
import { addController, addDoor } from '../records.ts'
import { checkAlarms, checkEdits, checkEvents, checkLists, readHeldLists } from './checks.ts'
import { Cluster, kill } from './cluster.ts'
import type { Fault } from './faults.ts'
import { type BusyDoor, type Ledger, Traffic, UnstickyApi } from './traffic.ts'

/** An agent may wait 30 seconds before it calls again, and a missed signal is made good within a minute. */
const PATIENCE_MS = 150_000

interface Outcome {
  /** Empty if all is well. */
  findings: string[]
  ledger: Ledger
}

interface Scene {
  estate: Estate
  doors: BusyDoor[]
  controllerIds: string[]
}

/** Looks until nothing is wrong or patience runs out, and returns what is wrong then. */
async function settle(cluster: Cluster, look: () => Promise<string[]> | string[]): Promise<string[]> {
  const deadline = performance.now() + PATIENCE_MS
  for (;;) {
    cluster.checkAllAlive()
    const findings = await look()
    if (findings.length === 0 || performance.now() > deadline) return findings
    await sleep(500)
  }
}

async function outOfStep({ estate, controllerIds }: Scene): Promise<string[]> {
  const findings: string[] = []
  for (const controllerId of controllerIds) {
    if (!(await isInStep(estate.api, { controllerId }).catch(() => false)))
      findings.push(`Controller ${controllerId} is offline or behind`)
  }
  return findings
}

/** Each instance has printed a link, and the later one works. */
async function signUp({ instances, balancer }: Cluster): Promise<Api> {
  for (const { process } of instances) {
    const token = await process.printed(/\/setup#(\S+)\n/)
    const { status, body } = await new UnstickyApi(balancer.url).send(setupApi.complete, {
      token,
      ...FIRST_USER,
    })
    if (status < 300) return new UnstickyApi(balancer.url, (body as { token: string }).token)
  }
  throw new Error('No set-up link worked')
}

async function setScene(cluster: Cluster): Promise<Scene> {
  await Promise.all([cluster.addInstance(), cluster.addInstance()])
  const api = await signUp(cluster)
  const estate = await buildEstate(api)
  const { site, gateways, controllers } = estate
  gateways.push(await addGateway(api, site, 'C'))
  const scene: Scene = { estate, doors: [], controllerIds: controllers.map((it) => it.controllerId) }
  for (const gateway of [...gateways, undefined]) {
    const controller = await addController(api, site, { commDeviceId: gateway?.commDeviceId })
    const { doorId } = await addDoor(api, site, controller, { name: `Busy door ${scene.doors.length}` })
    scene.controllerIds.push(controller.controllerId)
    scene.doors.push({ doorId, agent: gateway && (await cluster.addAgent(gateway)) })
  }
  const { alertPersonId } = await api.call(alertPersonApi.create, {
    name: 'Warden',
    email: 'warden@example.org',
  })
  await api.call(alertTriggerApi.create, {
    name: 'Forced doors',
    eventTypes: ['door-forced'],
    alertPersonIds: [alertPersonId],
  })
  return scene
}

/** The next fault comes as soon as some work has got through, whether or not everything has recovered. */
function goesOn(cluster: Cluster, ledger: Ledger): Promise<string[]> {
  const { editCount, reads, acknowledgedAlarms } = ledger
  const [readCount, alarmCount] = [reads.length, acknowledgedAlarms.length]
  return settle(cluster, () => {
    const hasMoved =
      ledger.editCount > editCount + 10 &&
      reads.length > readCount + 10 &&
      acknowledgedAlarms.length > alarmCount
    return hasMoved ? [] : ['Reads, edits or alarms did not get through']
  })
}

/** It reads the database directly, and so cannot put right what the instances have left undone. */
async function judge(
  cluster: Cluster,
  scene: Scene,
  ledger: Ledger,
  transactions: Transactions,
): Promise<string[]> {
  const siteId = scene.estate.site.areaId
  const { clientId } = only(
    await transactions.readAcrossClients('test', (db) =>
      db.select().from(area).where(eq(area.areaId, siteId)),
    ),
  )
  const inClient = (check: (work: ClientWork) => Promise<string[]>): Promise<string[]> =>
    transactions.asSystem(clientId, check)

  const findings = await settle(cluster, async () => [
    ...(await outOfStep(scene)),
    ...(await inClient((work) => checkEvents(work, ledger))),
    ...(await inClient((work) => checkAlarms(work, ledger))),
    ...(await inClient((work) => checkEdits(work, ledger))),
  ])
  const host = only(
    await transactions.readAcrossClients('test', (db) =>
      db.select().from(serverInstance).where(eq(serverInstance.isHost, true)),
    ),
  )
  await Promise.all(cluster.members.map(kill))
  const held = await readHeldLists(cluster, host.instanceId)
  return [...findings, ...(await inClient((work) => checkLists(work, siteId, held)))]
}

/** The seed chooses the edits. Timing is the machine's, so no two runs are quite the same. */
export async function runFaults(
  faults: readonly Fault[],
  seed: number,
  report: (line: string) => void = () => {},
): Promise<Outcome> {
  const cluster = await Cluster.start()
  let traffic: Traffic | undefined
  try {
    const scene = await setScene(cluster)
    const findings = await settle(cluster, () => outOfStep(scene))
    traffic = new Traffic(scene.estate, scene.doors, seed)
    const { ledger } = traffic
    findings.push(...(await goesOn(cluster, ledger)))
    for (const [index, fault] of faults.entries()) {
      if (findings.length > 0) break
      const harmed = await fault.inflict(cluster)
      report(`${index + 1}. ${fault.kind}: ${harmed}, for ${fault.lastsMs / 1000} s`)
      findings.push(...(await goesOn(cluster, ledger)))
    }
    await traffic.stop()
    const config = readConfig({ DATABASE_URL: cluster.postgres.url, LINTEL_SECRET_KEY: cluster.secretKey })
    findings.push(
      ...(await withInstallation(config, (transactions) => judge(cluster, scene, ledger, transactions))),
    )
    return { findings, ledger }
  } finally {
    const stopped = traffic?.stop()
    await cluster.close()
    await stopped
  }
}
