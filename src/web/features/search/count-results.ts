import { formatNumber } from '#kit/page/format.ts'

export function countResults({ totalCount, isCapped }: { totalCount: number; isCapped: boolean }): string {
  if (totalCount === 0) return 'No results'
  return `${isCapped ? 'More than ' : ''}${formatNumber(totalCount)} ${totalCount === 1 ? 'result' : 'results'}`
}
