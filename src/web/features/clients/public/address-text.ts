import type { PostalAddress } from '#contracts/client-details.ts'

export function linesOf({ line1, line2, town, county, postcode }: PostalAddress): string[] {
  return [line1, line2, town, county, postcode].filter((line) => line !== null)
}

export const nameOfAddress = ({ name, line1 }: PostalAddress): string => name ?? line1
