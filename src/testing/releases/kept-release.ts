import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { unzipSync, zipSync } from 'fflate'
import { packageFolder } from '#platform/paths.ts'
import { scratchFolder } from '../databases.ts'
import type { Answers } from './answers.ts'
import type { Interfaces } from './interfaces.ts'

export const releasesFolder = join(packageFolder, 'releases')

export const keptVersions = (): string[] =>
  readdirSync(releasesFolder).filter((name) => /^\d+\.\d+\.\d+/.test(name))

/** The files of one release. docs/releases.md describes them. */
export class KeptRelease {
  readonly backup: string
  readonly key: string
  readonly #folder: string

  constructor(folder: string) {
    this.#folder = folder
    this.backup = join(folder, 'backup.jsonl.gz')
    this.key = join(folder, 'test-only.key')
  }

  readAnswers(): Answers {
    return this.#read('answers.json')
  }

  keepAnswers(answers: Answers): void {
    this.#write('answers.json', answers)
  }

  readInterfaces(): Interfaces {
    return {
      api: this.#read('openapi.json.gz'),
      messages: this.#read('messages.json.gz'),
      commandLine: this.#read('command-line.json'),
    }
  }

  keepInterfaces({ api, messages, commandLine }: Interfaces): void {
    this.#write('openapi.json.gz', api)
    this.#write('messages.json.gz', messages)
    this.#write('command-line.json', commandLine)
  }

  /** Returns a new copy of the agent's data folder. */
  unpackAgent(): string {
    const copy = scratchFolder()
    for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(this.#folder, 'agent.zip'))))) {
      mkdirSync(dirname(join(copy, name)), { recursive: true })
      writeFileSync(join(copy, name), bytes)
    }
    return copy
  }

  keepAgent(folder: string): void {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [name.replaceAll('\\', '/'), readFileSync(join(folder, name))] as const)
    writeFileSync(join(this.#folder, 'agent.zip'), zipSync(Object.fromEntries(files)))
  }

  #read<Value>(name: string): Value {
    const bytes = readFileSync(join(this.#folder, name))
    return JSON.parse((name.endsWith('.gz') ? gunzipSync(bytes) : bytes).toString()) as Value
  }

  #write(name: string, value: object): void {
    const bytes = name.endsWith('.gz')
      ? gzipSync(JSON.stringify(value))
      : `${JSON.stringify(value, null, 2)}\n`
    writeFileSync(join(this.#folder, name), bytes)
  }
}
