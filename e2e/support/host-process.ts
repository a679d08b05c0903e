// Starts and stops servers, one at a time, for the process that forked it.
import { readFileSync } from 'node:fs'
import { issueSetupToken } from '#modules/setup/index.ts'
import { readConfig } from '#platform/config.ts'
import { type RunningServer, startServer } from '#server/start-server.ts'

export type HostRequest = Record<string, string> | 'stop'
export type HostReply = { url: string; setupToken: string | undefined } | 'stopped'

/** While one copy is held, V8 lends the code that it has optimised to every thread that loads the same bytes. */
export const engine = await WebAssembly.compile(
  readFileSync(new URL('pglite.wasm', import.meta.resolve('@electric-sql/pglite'))),
)

let server: RunningServer | undefined

async function answer(request: HostRequest): Promise<HostReply> {
  await server?.stop()
  if (request === 'stop') return 'stopped'
  const config = readConfig({ PORT: '0', LINTEL_LOG_LEVEL: 'error', ...request })
  server = await startServer(config, { onFatal: console.error })
  return { url: server.platform.publicUrl(), setupToken: await issueSetupToken(server.platform) }
}

process.on('message', (request: HostRequest) => void answer(request).then((reply) => process.send?.(reply)))
process.on('disconnect', () => process.exit())
