import { randomBytes } from 'node:crypto'
import { DEMO_USERNAMES } from '#contracts/demo.ts'
import { issueSetupToken } from '#modules/setup/index.ts'
import { readConfig } from '#platform/config.ts'
import { OperatorError } from '#platform/errors.ts'
import type { Platform } from '#platform/platform.ts'
import { type RunningServer, startServer } from '#server/start-server.ts'
import { isLoopback } from '#system/loopback.ts'
import { fail, stopOnSignal } from './shutdown.ts'
import { warnOfStraySettings } from './stray-settings.ts'

export interface ServeFlags {
  port?: string
  host?: string
  data?: string
  databaseUrl?: string
  tlsCert?: string
  tlsKey?: string
  demo?: boolean
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { env } = process
  warnOfStraySettings()
  try {
    const config = readConfig({
      ...env,
      PORT: flags.port ?? env.PORT,
      HOST: flags.host ?? env.HOST,
      LINTEL_DATA: flags.data ?? env.LINTEL_DATA,
      DATABASE_URL: flags.databaseUrl ?? env.DATABASE_URL,
      LINTEL_TLS_CERT: flags.tlsCert ?? env.LINTEL_TLS_CERT,
      LINTEL_TLS_KEY: flags.tlsKey ?? env.LINTEL_TLS_KEY,
      LINTEL_DEMO: flags.demo ? 'true' : env.LINTEL_DEMO,
      LINTEL_DEMO_PASSWORD: env.LINTEL_DEMO_PASSWORD || randomBytes(12).toString('base64url'),
    })
    const server = await startServer(config, { onFatal: (error) => fail(error.message) })
    stopOnSignal(server.stop, config.drainMs)
    console.log(await welcome(server))
  } catch (error) {
    if (error instanceof OperatorError) fail(error.message)
    throw error
  }
}

function adviceOnReach(platform: Platform): string[] {
  const { config, tls } = platform
  const advice = tls?.fingerprint
    ? [
        'No public authority vouches for its certificate, so browsers will warn. The fingerprint of its key is',
        `  ${tls.fingerprint}`,
      ]
    : []
  if (isLoopback(config.host) || config.publicUrl) return advice
  if (!tls) return ['Agents on other computers need TLS: use --tls-cert and --tls-key, or a proxy.']
  if (isLoopback(new URL(platform.publicUrl()).hostname))
    advice.push('The certificate has no name by which other computers can reach it. Set LINTEL_PUBLIC_URL.')
  return advice
}

async function welcome({ platform }: RunningServer): Promise<string> {
  const url = platform.publicUrl()
  const lines = ['', `Lintel is running at ${url}`, ...adviceOnReach(platform)]

  const token = await issueSetupToken(platform)
  // In the fragment, the secret is never sent in a request for the page, so no log holds it.
  if (token) lines.push('Open this link to set it up. It works once:', '', `  ${url}/setup#${token}`)

  if (platform.config.demo) {
    const password = process.env.LINTEL_DEMO_PASSWORD
      ? 'the one in LINTEL_DEMO_PASSWORD'
      : platform.config.demoPassword
    lines.push(
      `This is a demo. Its login page signs anyone in as ${DEMO_USERNAMES.join(', ')}.`,
      `Their password is ${password}`,
    )
  }
  return `${lines.join('\n')}\n`
}
