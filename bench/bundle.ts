import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { buildFolder } from '#platform/paths.ts'
import { atMost, type Benchmark } from './benchmark.ts'

const LIMIT_KB = 200

/** The entry script together with every chunk that it imports before it can run. */
export const benchmark: Benchmark = {
  usesDatabase: false,
  async run() {
    const folder = join(buildFolder, 'web')
    const scripts = readFileSync(join(folder, 'index.html'), 'utf8').match(/\/assets\/[^"]+\.js/g) ?? []
    if (scripts.length === 0) throw new Error('The built page names no script')

    const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0)
    return [
      atMost(1, { name: 'bundle entry script', unit: 'kB gzipped', value: bytes / 1000, baseline: LIMIT_KB }),
    ]
  },
}
