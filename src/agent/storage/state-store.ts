import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { parseJson } from '#contracts/core/parse-json.ts'
import type { Chore } from '#system/turns.ts'
import type { Surroundings } from '../surroundings.ts'
import type { Disk } from './disk.ts'
import { readIfPresent, replaceFile } from './durable-files.ts'

const contents = z.record(z.string(), z.record(z.string(), z.unknown()))

/** A value that outlasts a restart. */
export interface Kept<Value> {
  readonly value: Value
  /** It takes effect at once, and resolves when it is on disk. It never fails, so that no door waits on a bad disk. */
  set(value: Value): Promise<void>
}

export type Keep = <Value>(name: string, schema: z.ZodType<Value>, blank: NoInfer<Value>) => Kept<Value>

/** What is true on the site and is in no list: fire releases, outputs that were switched on, faults already reported. */
export class StateStore {
  /** By device, and then by name. */
  readonly #values: z.infer<typeof contents>
  readonly #saving: Chore

  private constructor(path: string, values: z.infer<typeof contents>, disk: Disk) {
    this.#values = values
    this.#saving = disk.chore('The state of the hardware', () =>
      replaceFile(path, JSON.stringify(this.#values)),
    )
  }

  static async open({ folder, log }: Pick<Surroundings, 'folder' | 'log'>, disk: Disk): Promise<StateStore> {
    const path = join(folder, 'state.json')
    const found = parseJson(contents, (await readIfPresent(path)).toString() || '{}')
    if (!found) log.info(`${path} is damaged, so the state of the hardware will be read afresh`)
    return new StateStore(path, found ?? {}, disk)
  }

  keeperFor(deviceId: string): Keep {
    return (name, schema, blank) => {
      const kept = {
        value: schema.safeParse(this.#values[deviceId]?.[name]).data ?? blank,
        set: (value: typeof blank): Promise<void> => {
          if (!isDeepStrictEqual(value, kept.value)) {
            kept.value = value
            this.#values[deviceId] = { ...this.#values[deviceId], [name]: value }
            this.#saving.request()
          }
          return this.idle()
        },
      }
      return kept
    }
  }

  forget(deviceId: string): void {
    if (!(deviceId in this.#values)) return
    delete this.#values[deviceId]
    this.#saving.request()
  }

  idle(): Promise<void> {
    return this.#saving.idle()
  }
}
