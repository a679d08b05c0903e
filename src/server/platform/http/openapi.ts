import * as z from 'zod'
import { download, type Endpoint, noOutput } from '#contracts/core/endpoint.ts'
import { problem } from '#contracts/core/problems.ts'
import { hasJsonBody, pathParameters, requiredPermissions } from '#contracts/core/request.ts'
import { isOpenToKeys } from '#contracts/key-access.ts'
import { packageVersion } from '../paths.ts'
import { KEY_PATTERN, takesIdempotencyKey } from './idempotency.ts'

type Schema = z.core.JSONSchema.BaseSchema

function schemaOf(type: z.ZodType, io: 'input' | 'output'): Schema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(type, { io, unrepresentable: 'any' })
  return schema
}

const json = (schema: Schema): object => ({ 'application/json': { schema } })

const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  required: false,
  schema: {
    type: 'string',
    pattern: KEY_PATTERN.source,
    description:
      'For 24 hours, the same request with the same key gets the first reply and does nothing again',
  },
}

function describeUpload(options: z.ZodType | undefined): object {
  const properties = {
    file: { type: 'string', format: 'binary' },
    options: options && schemaOf(options, 'input'),
  }
  return { 'multipart/form-data': { schema: { type: 'object', required: ['file'], properties } } }
}

function describeInput(endpoint: Endpoint): object {
  const inPath = pathParameters(endpoint.path)
  const { properties = {}, required = [], ...rest } = schemaOf(endpoint.input, 'input')
  const isParameter = (name: string): boolean => inPath.includes(name) || !hasJsonBody(endpoint)

  const own = Object.entries(properties)
    .filter(([name]) => isParameter(name))
    .map(([name, schema]) => ({
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: required.includes(name),
      schema,
    }))
  const parameters = takesIdempotencyKey(endpoint) ? [...own, IDEMPOTENCY_KEY] : own
  if (endpoint.upload)
    return { parameters, requestBody: { required: true, content: describeUpload(endpoint.upload.options) } }

  const fields = Object.entries(properties).filter(([name]) => !isParameter(name))
  if (fields.length === 0) return { parameters }
  const body = {
    ...rest,
    properties: Object.fromEntries(fields),
    required: required.filter((it) => !isParameter(it)),
  }
  return { parameters, requestBody: { required: true, content: json(body) } }
}

function describeSuccess({ output, status }: Endpoint): object {
  if (output === noOutput) return { 204: { description: 'Done' } }
  const content = output === download ? { '*/*': {} } : json(schemaOf(output, 'output'))
  return { [status ?? 200]: { description: 'Done', content } }
}

/** The security schemes by which it may be called. */
function callersOf(endpoint: Endpoint): string[] {
  if (endpoint.access === 'public') return []
  if (endpoint.access === 'device') return ['device']
  return isOpenToKeys(endpoint) ? ['apiKey', 'bearer'] : ['bearer']
}

function describeOperation(endpoint: Endpoint): object {
  return {
    summary: endpoint.summary,
    tags: [endpoint.path.split('/')[1]],
    security: callersOf(endpoint).map((scheme) => ({ [scheme]: [] })),
    ...(endpoint.rateLimit && { 'x-rate-limit': endpoint.rateLimit }),
    'x-permissions': requiredPermissions(endpoint.access),
    ...describeInput(endpoint),
    responses: {
      ...describeSuccess(endpoint),
      422: { $ref: '#/components/responses/Invalid' },
      429: { $ref: '#/components/responses/TooMany' },
      default: { $ref: '#/components/responses/Error' },
    },
  }
}

export function describeApi(endpoints: readonly Endpoint[]): object {
  const paths: Record<string, Record<string, object>> = {}
  for (const endpoint of endpoints) {
    const path = `/api${endpoint.path}`
    paths[path] = { ...paths[path], [endpoint.method.toLowerCase()]: describeOperation(endpoint) }
  }
  const reply = (description: string, body: z.ZodType): object => ({
    description,
    content: json(schemaOf(body, 'output')),
  })
  const bearer = (description: string): object => ({ type: 'http', scheme: 'bearer', description })
  const error = z.object({ error: z.string() })
  const retryAfter = { description: 'The seconds to wait, where that is known', schema: { type: 'integer' } }
  return {
    openapi: '3.1.0',
    info: { title: 'Lintel', version: packageVersion },
    security: [{ bearer: [] }],
    paths,
    components: {
      securitySchemes: {
        apiKey: bearer('An API key'),
        bearer: bearer("A user's session"),
        device: bearer("A phone's or a screen's own secret"),
      },
      responses: {
        Invalid: reply('The input is not valid', z.object({ errors: z.array(problem) })),
        TooMany: { ...reply('A limit has been passed', error), headers: { 'Retry-After': retryAfter } },
        Error: reply('The request was refused, or failed', error),
      },
    },
  }
}
