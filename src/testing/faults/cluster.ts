import { randomBytes } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { AgentProcess, type Gateway } from '../agents.ts'
import { LintelProcess } from '../lintel-process.ts'
import { type Postgres, startPostgres } from '../postgres.ts'
import { TcpProxy } from './tcp-proxy.ts'

/** Far below the default, so that a cut link costs the test seconds. */
const DATABASE_TIMEOUT_SECONDS = 6

/** A process that can be killed and started again, with the link by which it calls out. */
export interface Member<Process extends LintelProcess = LintelProcess> {
  name: string
  folder: string
  link: TcpProxy
  process: Process
  /** Its process was ended on purpose. */
  isKilled: boolean
  start(): Promise<void>
}

type Instance = Member<LintelProcess>
export type Site = Member<AgentProcess> & { commDeviceId: string }

/** Real processes on loopback: a PostgreSQL server, instances behind a balancer, and agents. */
export class Cluster {
  readonly postgres: Postgres
  readonly balancer: TcpProxy
  readonly instances: Instance[] = []
  readonly agents: Site[] = []
  readonly secretKey = randomBytes(32).toString('base64')
  readonly #folder = mkdtempSync(join(tmpdir(), 'lintel-faults-'))

  private constructor(postgres: Postgres, balancer: TcpProxy) {
    this.postgres = postgres
    this.balancer = balancer
  }

  static async start(): Promise<Cluster> {
    const postgres = await startPostgres()
    if (!postgres) throw new Error("PostgreSQL's programs were not found")
    return new Cluster(postgres, await TcpProxy.start())
  }

  get members(): Member<LintelProcess>[] {
    return [...this.instances, ...this.agents]
  }

  async addInstance(): Promise<void> {
    const { targets } = this.balancer
    const index = targets.push(null) - 1
    const name = `instance ${index + 1}`
    const folder = join(this.#folder, `instance-${index + 1}`)
    const databaseUrl = new URL(this.postgres.url)
    const link = await TcpProxy.start(Number(databaseUrl.port))
    databaseUrl.port = String(link.port)
    const launch = (): LintelProcess =>
      new LintelProcess(['serve'], {
        PORT: '0',
        DATABASE_URL: databaseUrl.href,
        LINTEL_DATA: folder,
        LINTEL_SECRET_KEY: this.secretKey,
        LINTEL_DATABASE_TIMEOUT_SECONDS: String(DATABASE_TIMEOUT_SECONDS),
        LINTEL_LOG_LEVEL: 'warn',
      })
    async function joinBalancer(process: LintelProcess): Promise<void> {
      void process.exited.then(() => (targets[index] = null))
      targets[index] = Number(await process.printed(/Lintel is running at \S+:(\d+)\n/))
    }
    const instance: Instance = {
      name,
      folder,
      link,
      process: launch(),
      isKilled: false,
      start() {
        Object.assign(instance, { process: launch(), isKilled: false })
        return joinBalancer(instance.process)
      },
    }
    this.instances[index] = instance
    await joinBalancer(instance.process)
  }

  async addAgent({ commDeviceId, code }: Gateway): Promise<Site> {
    const link = await TcpProxy.start(this.balancer.port)
    const number = this.agents.length + 1
    const folder = join(this.#folder, `agent-${number}`)
    const agent: Site = {
      name: `agent ${number}`,
      commDeviceId,
      folder,
      link,
      process: new AgentProcess(link.url, folder, code),
      isKilled: false,
      async start() {
        Object.assign(agent, { process: new AgentProcess(link.url, folder), isKilled: false })
        await agent.process.type('doors')
      },
    }
    this.agents.push(agent)
    return agent
  }

  /** Throws if a process has ended by itself. */
  checkAllAlive(): void {
    for (const { name, process, isKilled } of this.members) {
      const hasEnded = process.child.exitCode !== null || process.child.signalCode !== null
      if (hasEnded && !isKilled) throw new Error(`${name} ended by itself:\n${process.output.slice(-3000)}`)
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.members.map(kill))
    for (const proxy of [this.balancer, ...this.members.map((it) => it.link)]) proxy.close()
    this.postgres.stop()
    rmSync(this.#folder, { recursive: true, force: true })
  }
}

export async function kill(member: Member<LintelProcess>): Promise<void> {
  member.isKilled = true
  await member.process.stop('SIGKILL')
}
