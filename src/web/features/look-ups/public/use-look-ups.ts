import type { Endpoint } from '#contracts/core/endpoint.ts'
import { type fobTypeApi, type LookUp, MOST_LOOK_UPS } from '#contracts/look-ups.ts'
import { useApi } from '#kit/api/queries.ts'

export type AnyLookUp = LookUp & { swatch?: string }

/** A record's id is its first field. */
export const idOfLookUp = (lookUp: AnyLookUp): string => Object.values(lookUp)[0] as string

/** All of one kind, by id and in order. None until they have loaded. */
export function useLookUps(api: { list: Endpoint }): Map<string | null, AnyLookUp> {
  const page = useApi(api.list as typeof fobTypeApi.list, { per_page: MOST_LOOK_UPS }).data
  return new Map(page?.datums.map((lookUp) => [idOfLookUp(lookUp), lookUp]))
}
