import { randomUUID } from 'node:crypto'
import { setFlagsFromString } from 'node:v8'

/**
 * Call before a task that holds a great deal while it makes garbage. Left alone, V8 lets the heap grow
 * to four times what is in use before it collects. This is never undone, as V8 would then set its next
 * limit from what the task still held, and the task after would fill it.
 */
export function keepHeapTight(): void {
  setFlagsFromString('--heap-growing-percent=20')
}

/** For ids that are held by the thousand. Node builds one from twenty pieces, and this joins them. */
export function compactUuid(): string {
  return randomUUID().toLowerCase()
}
