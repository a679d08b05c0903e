import { describe, expect, it } from 'vitest'
import * as z from 'zod'
import { breaksBetween } from './compare-interfaces.ts'
import { breaksInSchema } from './compare-schemas.ts'
import { todaysInterfaces } from './interfaces.ts'

const text = z.string()
const kind = (type, fields = {}) => z.object({ type: z.literal(type), ...fields })
const kinds = (...options) => z.discriminatedUnion('type', options)

function breaks(is, was, now) {
  const [before, after] = [was, now].map((it) => z.toJSONSchema(it, { io: is === 'output' ? is : 'input' }))
  return breaksInSchema(before, after, { is, openAt: [] }, 'x')
}

describe('comparing schemas', () => {
  it.each([
    ['input', z.object({ a: text.optional() }), z.object({}), 'x.a is gone'],
    ['input', z.object({}), z.object({ a: text }), 'x.a is now required'],
    ['input', z.object({ a: text.optional() }), z.object({ a: text }), 'x.a is now required'],
    ['input', z.object({}), z.strictObject({}), 'x now refuses other fields'],
    ['input', text.nullable(), text, 'x no longer takes null'],
    ['input', z.enum(['a', 'b']), z.enum(['a']), 'x no longer takes "b"'],
    ['input', text, z.enum(['a']), 'x no longer takes string'],
    ['input', z.number(), z.int(), 'x no longer takes number'],
    ['input', text.max(9), text.max(8), 'x has another maxLength'],
    ['input', z.number(), z.number().min(0), 'x has another minimum'],
    ['input', text, text.regex(/a/), 'x has another pattern'],
    ['input', text.default('a'), text.default('b'), 'x has another default'],
    ['input', z.array(text), z.array(z.boolean()), 'x[] no longer takes string'],
    ['input', z.record(text, text), z.record(text, z.boolean()), 'x{} no longer takes string'],
    ['input', kinds(kind('a'), kind('b')), kinds(kind('a')), 'x no longer takes {"type":"b"}'],
    ['input', z.tuple([text]), z.tuple([z.boolean()]), 'x has another prefixItems'],
    ['output', z.object({ a: text }), z.object({}), 'x.a is gone'],
    ['output', z.object({ a: text }), z.object({ a: text.optional() }), 'x.a is now optional'],
    ['output', text, z.boolean(), 'x may now be boolean'],
    ['output', z.enum(['a']), z.enum(['a']).nullable(), 'x may now be null'],
    ['output', z.int(), z.number(), 'x may now be number'],
    ['output', text, z.unknown(), 'x may now be anything'],
    ['output', z.iso.datetime(), z.iso.date(), 'x has another format'],
    ['output', z.enum(['a', 'b']), z.enum(['a', 'c']), 'x is never "b"'],
    ['output', kinds(kind('a', { n: text }), kind('b')), kinds(kind('a'), kind('b')), 'x(a).n is gone'],
    ['checked-output', z.enum(['a', 'b']), z.enum(['a', 'b', 'c']), 'x may now be "c"'],
    ['checked-output', kinds(kind('a')), kinds(kind('a'), kind('b')), 'x may now be {"type":"b"}'],
    ['checked-output', text.max(8), text.max(9), 'x has another maxLength'],
  ])('finds break %#, of an %s', (role, was, now, found) => {
    expect(breaks(role, was, now)).toEqual([found])
  })

  it.each([
    ['input', z.strictObject({ a: text }), z.object({ a: text.optional(), b: text.optional() })],
    ['input', z.enum(['a', 'b']), z.enum(['c', 'b', 'a']).nullable()],
    ['input', z.int().min(1).max(8), z.number().max(9)],
    ['input', kinds(kind('a')), kinds(kind('b', { n: text }), kind('a'))],
    ['output', z.object({ a: text.optional() }), z.object({ a: text, b: text })],
    ['output', z.enum(['a', 'b']), z.enum(['a', 'b', 'c'])],
    ['output', text.max(8).nullable(), text.max(9).describe('Longer')],
    ['output', kinds(kind('a', { n: text })), kinds(kind('b'), kind('a', { n: text }))],
    ['checked-output', z.object({}), z.object({ a: z.enum(['a', 'b']) })],
  ])('allows addition %#, to an %s', (role, was, now) => {
    expect(breaks(role, was, now)).toEqual([])
  })
})

describe('comparing interfaces', () => {
  const today = todaysInterfaces()
  const paths = ['/api/fob', '/api/fob/{fobId}/reveal-pin', '/api/authentication/request-token']
  today.api.paths = Object.fromEntries(paths.map((path) => [path, today.api.paths[path]]))

  function breaksAfter(edit) {
    const changed = structuredClone(today)
    const { api, messages, commandLine } = changed
    const [fob, reveal, signIn] = paths.map((path) => api.paths[path])
    const serverKinds = messages.toAgent.serverMessage.oneOf
    edit({ api, fob, reveal, signIn, serverKinds, ...messages, ...commandLine })
    return breaksBetween(today, changed)
  }
  const json = ({ content }) => content['application/json'].schema
  const needsWhy = { type: 'object', properties: { why: {} }, required: ['why'] }
  const newKind = (tag) => ({ type: 'object', properties: { [tag]: { type: 'string', const: 'sing' } } })

  it.each([
    ['GET /api/fob is gone', ({ fob }) => delete fob.get],
    ['GET /api/fob now needs DOOR_READ', ({ fob }) => fob.get['x-permissions'].push('DOOR_READ')],
    ['GET /api/fob is closed to apiKey', ({ fob }) => fob.get.security.shift()],
    ['request-token is closed to anyone', ({ signIn }) => signIn.post.security.push({ bearer: [] })],
    ['GET /api/fob has a lower rate limit', ({ fob }) => (fob.get['x-rate-limit'] = 1)],
    ['is now required', ({ fob }) => (fob.get.parameters[0].required = true)],
    ['POST /api/fob body.keycode is gone', ({ fob }) => delete json(fob.post.requestBody).properties.keycode],
    [
      'reveal-pin body.why is now required',
      ({ reveal }) => (reveal.post.requestBody = { content: { 'application/json': { schema: needsWhy } } }),
    ],
    ['POST /api/fob 201 is gone', ({ fob }) => delete fob.post.responses[201]],
    ['200.totalCount is gone', ({ fob }) => delete json(fob.get.responses[200]).properties.totalCount],
    ['Error.error is now optional', ({ api }) => json(api.components.responses.Error).required.pop()],
    ['no longer takes {"type":"hello"}', ({ fromAgent }) => fromAgent.agentMessage.oneOf.shift()],
    ['serverMessage is never {"type":"welcome"}', ({ serverKinds }) => serverKinds.shift()],
    ['status may now be "x"', ({ toAgent }) => toAgent.credentialRules.properties.status.enum.push('x')],
    ['EventsStored is gone', ({ fromHub }) => delete fromHub['logger Events EventsStored']],
    ['lintel agent status is gone', ({ commands }) => delete commands['lintel agent status']],
    ['flags.--port is gone', ({ commands }) => delete commands['lintel serve'].flags.properties['--port']],
    [
      'flags.--data is now required',
      ({ commands }) => commands['lintel serve'].flags.required.push('--data'),
    ],
    ['lintel backup needs more arguments', ({ commands }) => commands['lintel backup'].fewestArguments++],
    ['lintel backup takes fewer arguments', ({ commands }) => commands['lintel backup'].mostArguments--],
    [
      'LINTEL_AGENT_DATA is gone',
      ({ settings }) => settings.splice(settings.indexOf('LINTEL_AGENT_DATA'), 1),
    ],
  ])('finds that %s', (found, edit) => {
    expect(breaksAfter(edit)).toEqual([expect.stringContaining(found)])
  })

  it('allows new routes, messages, commands to agents and settings, and wider access', () => {
    const additions = ({ api, fob, serverKinds, settings }) => {
      api.paths['/api/song'] = fob
      fob.get['x-permissions'] = []
      fob.get.security = []
      serverKinds.find((it) => it.properties.action).properties.action.oneOf.push(newKind('kind'))
      serverKinds.push(newKind('type'))
      settings.push('LINTEL_SONG')
    }
    expect(breaksAfter(additions)).toEqual([])
  })
})
