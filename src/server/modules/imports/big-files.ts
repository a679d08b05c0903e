import { keepHeapTight } from '#platform/memory.ts'

/** About 4,000 rows of CSV, or 10,000 of a workbook. */
const BIG_FILE_BYTES = 500_000

let queue: Promise<unknown> = Promise.resolve()

/** A big file takes hundreds of megabytes to check, so such files take turns. Others do not wait. */
export function withRoomFor<T>({ length }: Uint8Array, task: () => Promise<T>): Promise<T> {
  if (length < BIG_FILE_BYTES) return task()
  keepHeapTight()
  const turn = queue.then(task)
  // The next in line needs only to know that this one has ended, and must not hold on to its result.
  queue = turn.then(
    () => undefined,
    () => undefined,
  )
  return turn
}
