import { randomUUID } from 'node:crypto'
import { expect, onTestFinished, test } from 'vitest'
import { CLOSE } from '#contracts/agent.ts'
import { surroundings } from '#testing/agents.ts'
import { Agent } from '../agent.ts'
import { Conversation } from './conversation.ts'
import { MemoryWire } from './wire.ts'

test('an agent passes over new fields and messages, declines a new command, and hangs up rather than guess at a value', async () => {
  const agent = await Agent.open(surroundings())
  const server = new MemoryWire()
  const heard = []
  server.on('message', (text) => heard.push(JSON.parse(text)))
  const { ended } = new Conversation(agent, server.other, { secret: 'any' }, () => {})
  onTestFinished(async () => {
    server.close(CLOSE.goingAway)
    await ended
    await agent.close()
  })

  const commandId = randomUUID()
  server.send({ type: 'welcome', protocol: 1, generation: 1, pinKey: 'a2V5', mood: 'fine' })
  server.send({ type: 'sing' })
  server.send({ type: 'command', commandId, expiresAt: '2999-01-01T00:00:00Z', action: { kind: 'dance' } })
  server.send({ type: 'ping', mood: 'fine' })
  await expect.poll(() => heard.map((it) => it.type)).toEqual(['hello', 'outcome', 'pong'])
  expect(heard[1]).toEqual({ type: 'outcome', commandId, outcome: { status: 'unsupported' } })

  server.send({ type: 'assign', controllers: [{ controllerId: randomUUID(), driver: 'telepathic' }] })
  expect((await ended).code).toBe(CLOSE.badMessage)
})
