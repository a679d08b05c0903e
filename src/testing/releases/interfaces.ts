import type { Command as Commander } from 'commander'
import * as z from 'zod'
import { agentMessage, serverMessage } from '#contracts/agent.ts'
import { deviceEvent } from '#contracts/agent-events.ts'
import { controllerRules, credentialRules } from '#contracts/agent-lists.ts'
import { SETTING_NAMES } from '#platform/config.ts'
import { describeApi } from '#platform/http/openapi.ts'
import { createManifests } from '#server/manifests.ts'
import { program } from '../../cli/program.ts'
import type { Schema } from './compare-schemas.ts'

export type Content = Record<string, { schema?: Schema }>

export interface Operation {
  security: Record<string, unknown>[]
  'x-permissions': string[]
  'x-rate-limit'?: number
  parameters: { name: string; in: string; required: boolean; schema: Schema }[]
  requestBody?: { content: Content }
  responses: Record<string, { content?: Content }>
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>
  components: { responses: Record<string, { content: Content }> }
}

export interface Command {
  flags: Schema
  fewestArguments: number
  mostArguments: number
}

/** All that a program can be written against. */
export interface Interfaces {
  api: OpenApi
  messages: Record<'fromAgent' | 'toAgent' | 'fromHub', Record<string, Schema>>
  commandLine: { commands: Record<string, Command>; settings: string[] }
}

export function todaysInterfaces(): Interfaces {
  const manifests = createManifests()
  const feeds = manifests.flatMap((manifest) => manifest.feeds ?? [])
  const commands = program.commands.flatMap((command) => [command, ...command.commands])
  // The agent's settings are named only in its help.
  const inHelp = commands.flatMap((command) => command.helpInformation().match(/LINTEL_\w+/g) ?? [])
  const interfaces = {
    api: describeApi(manifests.flatMap(({ handlers = [] }) => handlers.map((it) => it.endpoint))),
    messages: {
      // Events and rules travel inside messages that say nothing of their shape.
      fromAgent: schemasOf({ agentMessage, deviceEvent }),
      toAgent: schemasOf({ serverMessage, controllerRules, credentialRules }),
      fromHub: schemasOf(
        Object.fromEntries(feeds.map((it) => [`${it.topic} ${it.name} ${it.event}`, it.payload])),
      ),
    },
    commandLine: {
      commands: Object.fromEntries(commands.map((it) => [nameOf(it), describeCommand(it)])),
      settings: [...new Set([...SETTING_NAMES, ...inHelp])].toSorted(),
    },
  }
  // As it will be once kept, with nothing undefined.
  return JSON.parse(JSON.stringify(interfaces)) as Interfaces
}

function schemasOf(types: Record<string, z.ZodType>): object {
  return Object.fromEntries(
    Object.entries(types).map(([name, type]) => [name, z.toJSONSchema(type, { io: 'input' })]),
  )
}

const nameOf = (command: Commander): string =>
  command.parent ? `${nameOf(command.parent)} ${command.name()}` : command.name()

function describeCommand({ options, registeredArguments }: Commander): Command {
  const flags = options.map((it): [string, Schema] => [
    it.long ?? it.flags,
    { type: it.isBoolean() ? 'boolean' : 'string', enum: it.argChoices },
  ])
  return {
    flags: {
      type: 'object',
      properties: Object.fromEntries(flags),
      required: options.filter((it) => it.mandatory).map((it) => it.long ?? it.flags),
    },
    fewestArguments: registeredArguments.filter((it) => it.required).length,
    mostArguments: registeredArguments.length,
  }
}
