import type { Wire } from '#agent/link/wire.ts'
import { type AgentMessage, agentMessage, CLOSE, PROTOCOL_VERSION } from '#contracts/agent.ts'
import { parseJson } from '#contracts/core/parse-json.ts'
import { MINUTE_MS } from '#platform/clock.ts'
import type { ClientWork, OpenWork } from '#platform/database/work.ts'
import { countAttempt, refundAttempt } from '#platform/throttle.ts'
import { devicesWithSecrets, redeemCode } from '../enrolment.ts'
import type { Connection, Device } from './connection.ts'
import { openConnections } from './presence.ts'

const HELLO_MS = 10_000

export type Hello = Extract<AgentMessage, { type: 'hello' }>

export type Refusal = { refusal: [code: number, reason: string] }

export type Admission = { device: Device /** Newly issued, for a code. */; secret?: string } | Refusal

/** The first message. If it is anything but a hello that the server understands, the wire is closed. */
export function awaitHello(wire: Wire): Promise<Hello | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => wire.close(CLOSE.badMessage, 'The agent did not say hello'), HELLO_MS)
    wire.once('closed', () => {
      clearTimeout(timer)
      resolve(undefined)
    })
    wire.once('message', (text) => {
      clearTimeout(timer)
      const message = parseJson(agentMessage, text)
      if (message?.type !== 'hello') wire.close(CLOSE.badMessage, 'The first message must be a hello')
      else if (message.protocol === PROTOCOL_VERSION) resolve(message)
      else wire.close(CLOSE.unsupported, `This server speaks version ${PROTOCOL_VERSION} of the protocol`)
    })
  })
}

/** Opens a connection for each secret that is still good, so that a revocation cannot slip in between. */
export async function openWithSecrets(
  work: ClientWork,
  calls: readonly { secret: string; instanceId: string }[],
): Promise<(Connection | undefined)[]> {
  const secrets = calls.map((it) => it.secret)
  const devices = await devicesWithSecrets(work.db, secrets, { hold: true })
  const admitted = calls.flatMap(({ instanceId }, index) =>
    devices[index] ? { ...devices[index], instanceId } : [],
  )
  const opened = (await openConnections(work, admitted)).values()
  return devices.map((device) => device && opened.next().value)
}

/** Finds whose code this is. It returns a refusal rather than throwing, so that the attempt is counted. */
export async function admitWithCode(work: OpenWork, code: string, address: string): Promise<Admission> {
  const allowance = { key: `enrolment from ${address}`, attempts: 20, windowMs: 10 * MINUTE_MS }
  if ((await countAttempt(work, allowance)) > 0) {
    return { refusal: [CLOSE.tooManyAttempts, 'Too many wrong enrolment codes. Try again in ten minutes'] }
  }
  const enrolled = await redeemCode(work, code)
  if (!enrolled)
    return { refusal: [CLOSE.notEnrolled, 'The enrolment code is wrong, has been used, or has expired'] }
  await refundAttempt(work, allowance)
  return enrolled
}
