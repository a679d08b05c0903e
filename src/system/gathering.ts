import { setImmediate as nextTurn } from 'node:timers/promises'

/** Lets only so many tasks run at once. The rest wait, in order. */
export class Gate {
  readonly #waiting: (() => void)[] = []
  #room: number

  constructor(width: number) {
    this.#room = width
  }

  async pass<T>(task: () => Promise<T>): Promise<T> {
    if (this.#room > 0) this.#room--
    else await new Promise<void>((resolve) => this.#waiting.push(resolve))
    try {
      return await task()
    } finally {
      const next = this.#waiting.shift()
      if (next) next()
      else this.#room++
    }
  }
}

/** Gives an answer for each item, in their order. It does all of them or none. */
type Serve<Item, Answer> = (items: Item[], key: string) => Promise<readonly Answer[]>

interface Request<Item, Answer> {
  item: Item
  resolve(answer: Answer): void
  reject(error: unknown): void
}

/**
 * Serves many callers with one piece of work. It never waits for company: whoever asks while a batch is being served
 * is in the next. Only items with the same key share a batch.
 */
export class Gatherer<Item, Answer> {
  readonly #gate: Gate
  readonly #mostInBatch: number
  readonly #serve: Serve<Item, Answer>
  readonly #waiting = new Map<string, Request<Item, Answer>[]>()

  constructor(gate: Gate, mostInBatch: number, serve: Serve<Item, Answer>) {
    this.#gate = gate
    this.#mostInBatch = mostInBatch
    this.#serve = serve
  }

  ask(item: Item, key = ''): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const waiting = this.#waiting.get(key)
      if (waiting) waiting.push({ item, resolve, reject })
      else void this.#drain(key, [{ item, resolve, reject }])
    })
  }

  async #drain(key: string, waiting: Request<Item, Answer>[]): Promise<void> {
    this.#waiting.set(key, waiting)
    await nextTurn()
    while (waiting.length > 0)
      await this.#gate.pass(() => this.#answer(waiting.splice(0, this.#mostInBatch), key))
    this.#waiting.delete(key)
  }

  /** A batch that fails is tried again in halves, so that a bad item fails nobody but its own caller. */
  async #answer(batch: Request<Item, Answer>[], key: string): Promise<void> {
    try {
      const items = batch.map(({ item }) => item)
      const answers = await this.#serve(items, key)
      for (const [index, request] of batch.entries()) request.resolve(answers[index] as Answer)
    } catch (error) {
      if (batch.length === 1) return batch[0]?.reject(error)
      const middle = Math.ceil(batch.length / 2)
      for (const half of [batch.slice(0, middle), batch.slice(middle)])
        void this.#gate.pass(() => this.#answer(half, key))
    }
  }
}
