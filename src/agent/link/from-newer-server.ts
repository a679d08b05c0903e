import * as z from 'zod'
import { action, serverMessage } from '#contracts/agent.ts'
import { id } from '#contracts/core/fields.ts'

const noneOf = (known: string[]): z.ZodString => z.string().refine((name) => !known.includes(name))

/** A message or a command of a kind that this agent has never heard of, as against one that is malformed. */
export const fromNewerServer = z.union([
  z.object({
    type: z.literal('command'),
    commandId: id,
    action: z.object({ kind: noneOf(action.options.map((it) => it.shape.kind.value)) }),
  }),
  z.object({ type: noneOf(serverMessage.options.map((it) => it.shape.type.value)) }),
])
