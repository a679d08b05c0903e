import { WebSocket } from 'ws'
import { AGENT_PATH, MAX_MESSAGE_BYTES } from '#contracts/agent.ts'
import { isLoopback } from '#system/loopback.ts'
import { AgentError } from '../surroundings.ts'
import { SocketWire, type Wire } from './wire.ts'

const HANDSHAKE_MS = 20_000

/** Returns the way to call a server. It refuses an address that would send the secret in the clear. */
export function diallerFor(server: string): () => Wire {
  const url = URL.canParse(server) ? new URL(server) : undefined
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new AgentError(`The server must be a URL such as https://lintel.example, not ${server}`)
  }
  if (url.protocol === 'http:' && !isLoopback(url.hostname)) {
    throw new AgentError('The server must be an https URL, unless it is on this machine.')
  }
  const options = { maxPayload: MAX_MESSAGE_BYTES, handshakeTimeout: HANDSHAKE_MS }
  return () => new SocketWire(new WebSocket(new URL(AGENT_PATH, url), options))
}
