import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

const FOLDER = 'src/web/routes'

/** Every path that has a route file, with its parameters as `$fobId`. */
export function routePaths(): string[] {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.tsx'),
  )
  const ids = files.flatMap(
    (name) => /createFileRoute\(\s*'([^']+)'/.exec(readFileSync(join(FOLDER, name), 'utf8'))?.[1] ?? [],
  )
  const paths = ids.map(
    (id) =>
      id
        .replace('/_app', '')
        .replace(/_(?=\/|$)/g, '')
        .replace(/\/$/, '')
        .replace(/^\/\$$/, '/no-such-page') || '/',
  )
  const withNouns = paths.flatMap((path) => ['fob', 'token'].map((noun) => path.replace('$noun', noun)))
  return [...new Set(withNouns)].toSorted()
}
