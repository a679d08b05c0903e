import type { Permission } from '#contracts/permissions.ts'

// As much of OpenAPI as the server writes.

export interface Schema {
  type?: string | string[]
  format?: string
  description?: string
  properties?: Record<string, Schema>
  additionalProperties?: Schema | boolean
  required?: string[]
  items?: Schema
  anyOf?: Schema[]
  oneOf?: Schema[]
  enum?: unknown[]
  const?: unknown
  default?: unknown
  minimum?: number
  maximum?: number
  maxLength?: number
  maxItems?: number
}

export type Content = Record<string, { schema?: Schema }>
export type Caller = 'apiKey' | 'bearer' | 'device'

interface Reply {
  description: string
  content?: Content
}

interface Described {
  summary: string
  tags: string[]
  security: Partial<Record<Caller, unknown>>[]
  'x-permissions': Permission[]
  'x-rate-limit'?: number
  parameters: { name: string; in: 'path' | 'query' | 'header'; required: boolean; schema: Schema }[]
  requestBody?: { content: Content }
  responses: Record<string, Reply | { $ref: string }>
}

export interface Description {
  paths: Record<string, Record<string, Described>>
  components: { responses: Record<string, Reply> }
}

export interface Operation extends Described {
  method: string
  path: string
  /** Nobody in particular, if it is open to all. */
  callers: Caller[]
  replies: (Reply & { status: string })[]
  /** All that a search looks through, in lower case. */
  words: string
}

export function operationsOf({ paths, components }: Description): Operation[] {
  const resolve = (reply: Reply | { $ref: string }): Reply | undefined =>
    '$ref' in reply ? components.responses[reply.$ref.split('/').at(-1) ?? ''] : reply

  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, described]): Operation => {
      const { summary, security, parameters, requestBody, responses } = described
      const inBody = Object.keys(requestBody?.content['application/json']?.schema?.properties ?? {})
      const fields = [...parameters.map(({ name }) => name), ...inBody]
      return {
        ...described,
        method: method.toUpperCase(),
        path,
        callers: security.flatMap((it) => Object.keys(it) as Caller[]),
        replies: Object.entries(responses).map(([status, reply]) => ({
          description: '',
          ...resolve(reply),
          status,
        })),
        words: [method, path, summary, ...described['x-permissions'], ...fields].join(' ').toLowerCase(),
      }
    }),
  )
  return operations.toSorted((one, other) => one.path.localeCompare(other.path))
}

/** Those that have every word. Any that have them all in their own address come first. */
export function searchOperations(operations: readonly Operation[], query: string): Operation[] {
  const words = query.toLowerCase().split(/\s+/)
  const hasAll = (text: string): boolean => words.every((word) => text.includes(word))
  const rankOf = ({ method, path }: Operation): number => (hasAll(`${method} ${path}`.toLowerCase()) ? 0 : 1)
  return operations.filter((it) => hasAll(it.words)).toSorted((one, other) => rankOf(one) - rankOf(other))
}
