import { createHash } from 'node:crypto'

/** Made-up choices that come out the same every time, so every demo holds the same estate. */
export class SeededChoices {
  readonly #seed: string
  #count = 0

  constructor(seed: string) {
    this.#seed = seed
  }

  /** From 0 up to, and not including, 1. */
  fraction(): number {
    return this.#next().readUInt32BE() / 2 ** 32
  }

  chance(probability: number): boolean {
    return this.fraction() < probability
  }

  oneOf<Item>(items: readonly Item[]): Item {
    const item = items[Math.floor(this.fraction() * items.length)]
    if (item === undefined) throw new Error('There is nothing to choose from')
    return item
  }

  keycode(): string {
    return this.#next().toString('hex', 0, 4).toUpperCase()
  }

  #next(): Buffer {
    return createHash('sha256')
      .update(`${this.#seed} ${this.#count++}`)
      .digest()
  }
}
