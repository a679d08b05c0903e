import * as z from 'zod'
import type { PermissionEntity } from '../permissions.ts'
import { endpoint, noOutput } from './endpoint.ts'
import { id, usage, verdict, version } from './fields.ts'
import { pageOf } from './lists.ts'

interface Resource<
  IdKey extends string,
  Query extends z.ZodObject,
  Fields extends z.ZodRawShape,
  Fixed extends z.ZodRawShape,
  Row extends z.ZodType,
> {
  path: string
  /** As in "List each time profile". */
  noun: string
  permission: PermissionEntity
  idKey: IdKey
  query: Query
  /** Set on creation, and editable. */
  fields: Fields
  /** Set on creation only. */
  fixed: Fixed
  record: Row
}

/** The six endpoints that every entity has. Spread them into its contract, and add its own verbs. */
export function resource<
  const IdKey extends string,
  Query extends z.ZodObject,
  Fields extends z.ZodRawShape,
  Fixed extends z.ZodRawShape,
  Row extends z.ZodType,
>({
  path,
  noun,
  permission,
  idKey,
  query,
  fields,
  fixed,
  record,
}: Resource<IdKey, Query, Fields, Fixed, Row>) {
  const key = { [idKey]: id } as Record<IdKey, typeof id>
  const one = `${path}/{${idKey}}`
  return {
    list: endpoint({
      method: 'GET',
      path,
      summary: `List each ${noun}`,
      access: `${permission}_READ`,
      input: query,
      output: pageOf(record),
    }),
    get: endpoint({
      method: 'GET',
      path: one,
      summary: `Read one ${noun}`,
      access: `${permission}_READ`,
      input: z.object(key),
      output: record,
    }),
    create: endpoint({
      method: 'POST',
      path,
      summary: `Create one ${noun}`,
      access: `${permission}_ADD`,
      input: z.strictObject(fields).extend(fixed),
      output: record,
      status: 201,
    }),
    update: endpoint({
      method: 'PATCH',
      path: one,
      summary: `Change the given fields of one ${noun}`,
      access: `${permission}_EDIT`,
      input: z.strictObject(fields).partial().extend({ version }).extend(key),
      output: record,
    }),
    usage: endpoint({
      method: 'GET',
      path: `${one}/usage`,
      summary: `List what keeps one ${noun} from being deleted`,
      access: `${permission}_READ`,
      input: z.object(key),
      output: usage,
    }),
    remove: endpoint({
      method: 'DELETE',
      path: one,
      summary: `Delete one ${noun} that nothing uses`,
      access: `${permission}_DELETE`,
      input: z.object(key),
      output: noOutput,
    }),
  }
}

/** A check that a form makes while the user types. The record being edited passes its own id. */
export function uniquenessCheck<Shape extends z.ZodRawShape>(
  path: string,
  permission: PermissionEntity,
  shape: Shape,
) {
  return endpoint({
    method: 'GET',
    path,
    summary: 'Check that a value is not already in use',
    access: `${permission}_READ`,
    input: z.object(shape),
    output: verdict,
    rateLimit: 120,
  })
}
