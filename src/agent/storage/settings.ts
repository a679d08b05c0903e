import { join } from 'node:path'
import * as z from 'zod'
import { parseJson } from '#contracts/core/parse-json.ts'
import type { Chore } from '#system/turns.ts'
import { AgentError } from '../surroundings.ts'
import type { Disk } from './disk.ts'
import { readIfPresent, replaceFile } from './durable-files.ts'

const values = z.object({
  /** The server that last welcomed it, and the keys that were pinned then. */
  server: z.string().optional(),
  fingerprints: z.array(z.string()).optional(),
  secret: z.string().optional(),
  pinKey: z.string().optional(),
  /** From before its site changed hands. Its lists are under this key until they have been sent afresh. */
  formerPinKey: z.string().optional(),
  commDeviceId: z.string().optional(),
  /** What to add to the machine's clock, and the true time at which that was found. */
  clock: z.object({ offsetMs: z.number(), setAtMs: z.number() }).optional(),
})
export type SettingValues = z.infer<typeof values>

const pathIn = (folder: string): string => join(folder, 'settings.json')

export async function readSettings(folder: string): Promise<SettingValues> {
  const path = pathIn(folder)
  const found = parseJson(values, (await readIfPresent(path)).toString() || '{}')
  if (!found) throw new AgentError(`${path} is damaged. Delete it, and enrol the agent again.`)
  return found
}

/** The few things that an agent knows, apart from its lists. */
export class Settings {
  readonly #saving: Chore
  #values: SettingValues
  #savedText: string

  private constructor(folder: string, disk: Disk, found: SettingValues) {
    this.#values = found
    this.#savedText = JSON.stringify(found)
    this.#saving = disk.chore('The enrolment', async () => {
      const text = JSON.stringify(this.#values)
      if (text !== this.#savedText) await replaceFile(pathIn(folder), text)
      this.#savedText = text
    })
  }

  static async open(folder: string, disk: Disk): Promise<Settings> {
    return new Settings(folder, disk, await readSettings(folder))
  }

  get values(): Readonly<SettingValues> {
    return this.#values
  }

  get isSaved(): boolean {
    return this.#savedText === JSON.stringify(this.#values)
  }

  /** It takes effect at once, and resolves when it is on disk, or has been refused by it. */
  change(changes: SettingValues): Promise<void> {
    this.#values = { ...this.#values, ...changes }
    this.#saving.request()
    return this.#saving.idle()
  }
}
