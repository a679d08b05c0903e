import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { routePaths } from '../../../e2e/support/routes.ts'

// Walks the source as a user walks the app: from the sign-in page, to every path that a reached page's code names.

/** The pages that nothing in the app should link to, by how a user comes to them. */
const OTHER_WAYS_IN = {
  'an older address, which redirects': [
    '/account/login',
    '/account/password-reset',
    '/administration/area',
    '/administration/door-unlock-invitations',
    '/administration/fobs',
    '/administration/group',
    '/administration/people',
    '/administration/tokens',
    '/management/clients',
  ],
  'a link in an e-mail': ['/register/$reference', '/reset-password'],
  'the link that a new server prints': ['/setup'],
  'an identity provider, which sends the browser back': ['/single-sign-on'],
  'a mistyped address': ['/no-such-page'],
  'the waiting screen, which other pages show in place': ['/loading'],
}

const FOLDERS = { '#features/': 'features/', '#kit/': 'kit/', '#web/': '' }
/** These name a path without leading to it. */
const NOT_A_LINK = /alsoAt: \[[^\]]*\]|(from[:=]|[=!]==|createFileRoute\(|getRouteApi\()\s*['"][^'"]*['"]/g

const sources = new Map(
  readdirSync('src/web', { recursive: true })
    .filter((file) => /(?<!\.test|\.gen)\.tsx?$/.test(file))
    .map((file) => [file, readFileSync(join('src/web', file), 'utf8')]),
)

const inBothNouns = (path) => ['fob', 'token'].map((noun) => path.replace(/\$noun|\$\{\w+\}/, noun))

function importsOf(file) {
  return [...sources.get(file).matchAll(/(?:from |import\()'([.#][^']+)'/g)]
    .map(([, name]) =>
      name.startsWith('.') ? join(file, '..', name) : name.replace(/^#\w+\//, (alias) => FOLDERS[alias]),
    )
    .filter((it) => sources.has(it))
}

function linksIn(file) {
  const code = sources.get(file).replace(NOT_A_LINK, '')
  return [...code.matchAll(/['"`](\/[\w/${}-]*)['"`]/g)].flatMap(([, path]) => inBothNouns(path))
}

/** The paths that a route file draws. The shell and the root draw every one, so they count as the sign-in page's. */
function pathsOf(file) {
  if (/^routes\/(_app|__root)\.tsx$/.test(file)) return ['/login']
  const path = file.replace(/^routes(\/_app)?|(\/index|\/route)?\.tsx$/g, '').replace(/_?\.|_\//g, '/')
  return inBothNouns(path || '/')
}

test('every page can be reached from the sign-in page by links, menus and redirects', () => {
  const routeFiles = [...sources.keys()].filter((file) => file.startsWith('routes/'))
  const drawing = routeFiles.flatMap((file) => pathsOf(file).map((path) => ({ path, file })))
  const reached = new Set(['/login'])
  const read = new Set()
  function visit(file) {
    if (read.has(file)) return
    read.add(file)
    for (const path of linksIn(file)) reached.add(path)
    for (const imported of importsOf(file)) visit(imported)
  }
  for (const path of reached) for (const { file } of drawing.filter((it) => it.path === path)) visit(file)

  expect(routePaths().filter((path) => !reached.has(path))).toEqual(
    Object.values(OTHER_WAYS_IN).flat().toSorted(),
  )
})
