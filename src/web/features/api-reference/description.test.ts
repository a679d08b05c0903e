import { expect, it } from 'vitest'
import { curlExample } from './curl-example.ts'
import { operationsOf, searchOperations } from './description.ts'
import { fieldsOf } from './schemas.ts'

const id = { type: 'string', format: 'uuid' }
const grant = (key) => ({
  type: 'object',
  properties: { [key]: id, note: { type: ['string', 'null'], maxLength: 9 } },
  required: [key, 'note'],
})
const body = {
  type: 'object',
  properties: {
    kind: { type: 'string', enum: ['a', 'b'] },
    grants: { type: 'array', items: { anyOf: [grant('doorId'), grant('areaId')] } },
  },
  required: ['grants'],
}
const described = (summary, more) => ({
  summary,
  security: [{ apiKey: [] }],
  'x-permissions': [],
  parameters: [],
  responses: {},
  ...more,
})
const operations = operationsOf({
  paths: {
    '/api/group/{groupId}': {
      put: described('Grant', { requestBody: { content: { 'application/json': { schema: body } } } }),
    },
    '/api/kind': { get: described('List') },
  },
  components: { responses: {} },
})

it('lists fields at any depth, and across the shapes that a value may take', () => {
  expect(
    fieldsOf(body).map(({ name, type, isRequired, notes }) => [name, type, isRequired, ...notes]),
  ).toEqual([
    ['kind', 'string', false, 'One of: a, b'],
    ['grants', 'list of object', true],
    ['grants[].doorId', 'UUID', false],
    ['grants[].note', 'string or null', true, 'Up to 9 characters'],
    ['grants[].areaId', 'UUID', false],
  ])
})

it('finds a call by a field, after those that match by their address', () => {
  expect(searchOperations(operations, 'KIND').map(({ summary }) => summary)).toEqual(['List', 'Grant'])
  expect(searchOperations(operations, 'put kind').map(({ summary }) => summary)).toEqual(['Grant'])
})

it('writes an example with only what is required', () => {
  expect(curlExample(operations[0], 'https://lintel.example').split(' \\\n  ')).toEqual([
    "curl -X PUT 'https://lintel.example/api/group/<groupId>'",
    '-H "Authorization: Bearer $LINTEL_KEY"',
    "-H 'Content-Type: application/json'",
    `-d '{"grants":[{"doorId":"<doorId>","note":"<note>"}]}'`,
  ])
})
