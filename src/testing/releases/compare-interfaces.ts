import { breaksInSchema, type Role, type Schema } from './compare-schemas.ts'
import type { Command, Content, Interfaces, OpenApi, Operation } from './interfaces.ts'

const INPUT: Role = { is: 'input' }
const OUTPUT: Role = { is: 'output' }
/** An agent passes over a message that it does not know, and declines a command. It guesses at nothing else. */
const TO_AGENT: Role = { is: 'checked-output', openAt: ['serverMessage', 'serverMessage(command).action'] }

/** Each way in which a program that was written against `was` could fail with `now`. */
export function breaksBetween(was: Interfaces, now: Interfaces): string[] {
  const schemas = (role: Role) => (old: Schema, fresh: Schema, at: string) =>
    breaksInSchema(old, fresh, role, at)
  return [
    ...eachKept(operationsOf(was.api), operationsOf(now.api), breaksInOperation),
    ...eachKept(was.api.components.responses, now.api.components.responses, (old, fresh, at) =>
      breaksInContent(old.content, fresh.content, OUTPUT, at),
    ),
    ...eachKept(was.messages.fromAgent, now.messages.fromAgent, schemas(INPUT)),
    ...eachKept(was.messages.toAgent, now.messages.toAgent, schemas(TO_AGENT)),
    ...eachKept(was.messages.fromHub, now.messages.fromHub, schemas(OUTPUT)),
    ...eachKept(was.commandLine.commands, now.commandLine.commands, breaksInCommand),
    ...onlyIn(was.commandLine.settings, now.commandLine.settings).map((name) => `${name} is gone`),
  ]
}

function eachKept<Item>(
  was: Record<string, Item>,
  now: Record<string, Item>,
  compare: (old: Item, fresh: Item, at: string) => string[],
  prefix = '',
): string[] {
  return Object.entries(was).flatMap(([name, old]) => {
    const fresh = now[name]
    return fresh === undefined ? [`${prefix}${name} is gone`] : compare(old, fresh, prefix + name)
  })
}

const onlyIn = (one: string[], other: string[]): string[] => one.filter((it) => !other.includes(it))

function operationsOf({ paths }: OpenApi): Record<string, Operation> {
  return Object.fromEntries(
    Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => [`${method.toUpperCase()} ${path}`, operation]),
    ),
  )
}

function breaksInOperation(was: Operation, now: Operation, at: string): string[] {
  const emptyBody = { 'application/json': { schema: { type: 'object', additionalProperties: false } } }
  const oldBody = was.requestBody?.content ?? (now.requestBody && emptyBody)
  return [
    ...breaksInAccess(was, now).map((change) => `${at} ${change}`),
    ...breaksInSchema(parametersOf(was), parametersOf(now), INPUT, `${at} parameters`),
    ...breaksInContent(oldBody, now.requestBody?.content, INPUT, `${at} body`),
    ...eachKept(
      was.responses,
      now.responses,
      (old, fresh, place) => breaksInContent(old.content, fresh.content, OUTPUT, place),
      `${at} `,
    ),
  ]
}

function breaksInAccess(was: Operation, now: Operation): string[] {
  const callersOf = ({ security }: Operation): string[] =>
    security.length === 0 ? ['anyone'] : security.flatMap(Object.keys)
  const shutOut = now.security.length === 0 ? [] : onlyIn(callersOf(was), callersOf(now))
  const isSlower = (now['x-rate-limit'] ?? Infinity) < (was['x-rate-limit'] ?? Infinity)
  return [
    ...shutOut.map((caller) => `is closed to ${caller}`),
    ...onlyIn(now['x-permissions'], was['x-permissions']).map((permission) => `now needs ${permission}`),
    ...(isSlower ? ['has a lower rate limit'] : []),
  ]
}

function parametersOf({ parameters }: Operation): Schema {
  return {
    type: 'object',
    properties: Object.fromEntries(parameters.map((it) => [`${it.in}.${it.name}`, it.schema])),
    required: parameters.filter((it) => it.required).map((it) => `${it.in}.${it.name}`),
  }
}

function breaksInContent(
  was: Content | undefined,
  now: Content | undefined,
  role: Role,
  at: string,
): string[] {
  return eachKept(
    was ?? {},
    now ?? {},
    (old, fresh) => breaksInSchema(old.schema ?? {}, fresh.schema ?? {}, role, at),
    `${at} `,
  )
}

function breaksInCommand(was: Command, now: Command, at: string): string[] {
  return [
    ...breaksInSchema(was.flags, now.flags, INPUT, `${at} flags`),
    ...(now.fewestArguments > was.fewestArguments ? [`${at} needs more arguments`] : []),
    ...(now.mostArguments < was.mostArguments ? [`${at} takes fewer arguments`] : []),
  ]
}
