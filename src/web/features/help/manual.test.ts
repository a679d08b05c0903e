import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { visit } from 'unist-util-visit'
import { describe, expect, it } from 'vitest'
import { helpPageName } from '#contracts/help.ts'
import { emptyListHelpAt, helpTopicAt, TOPICS } from '#web/app/shell/help-topics.ts'
import { routePaths } from '../../../../e2e/support/routes.ts'
import { addressOf, PAGES } from './manual.ts'
import { outlineOf, parseMarkdown, textOf } from './outline.ts'
import { isHelp } from './public/is-help.ts'

const FOLDER = 'docs/help'
const read = (...path) => readFileSync(join(...path), 'utf8')
const ROUTES = routePaths()

function nodesIn(markdown, ...types) {
  const nodes = []
  visit(parseMarkdown(markdown), types, (node) => void nodes.push(node))
  return nodes
}

const HELP_ADDRESSES = new Set([
  '/help',
  '/help/contents',
  ...PAGES.flatMap(({ pageName, sections }) => [
    `/help/${pageName}`,
    ...sections.map(({ anchor }) => `/help/${pageName}#${anchor}`),
  ]),
])

/** The manual cannot know an id, so a route with one in its path does not count. */
function leadsNowhere(address) {
  return isHelp(address) ? !HELP_ADDRESSES.has(address) : !ROUTES.includes(address.split('?')[0])
}

describe('the contents', () => {
  it('list every page once, under its own title', () => {
    const files = readdirSync(FOLDER).filter((file) => file !== 'README.md')
    const listed = nodesIn(read(FOLDER, 'README.md'), 'link').map((link) => `${link.url}: ${textOf(link)}`)
    expect(listed.toSorted()).toEqual(
      files.map((file) => `${file}: ${outlineOf(read(FOLDER, file)).title}`).toSorted(),
    )
    expect(PAGES.map(({ pageName, title }) => `${pageName}.md: ${title}`)).toEqual(listed)
    expect(PAGES[0].pageName).toBe('getting-started')
  })
})

describe.each(PAGES)('$pageName', ({ pageName, markdown, lead }) => {
  it('links only to pages, sections and routes that exist', () => {
    const links = nodesIn(markdown, 'link', 'definition').map(({ url }) => addressOf(url, pageName))
    expect(links.filter(leadsNowhere)).toEqual([])
  })

  it('has a name, a title and a lead, and nothing that the product cannot draw', () => {
    expect(helpPageName.parse(pageName)).not.toBe('contents')
    expect(
      nodesIn(markdown, 'heading')
        .map(({ depth }) => depth)
        .join(''),
    ).toMatch(/^1[23]*$/)
    expect(lead).not.toBe('')
    expect(nodesIn(markdown, 'html', 'image')).toEqual([])
  })
})

describe('the product', () => {
  const OUTSIDE_THE_SHELL =
    /^\/(login|account\/(login|password-reset)|(forgot|reset)-password|register|setup|loading|blank|client-mismatch|no-such-page)\b/
  const ALIASES = /^\/(administration\/(fobs|tokens|people)|management\/clients)$/
  const paths = ROUTES.filter((path) => !OUTSIDE_THE_SHELL.test(path) && !ALIASES.test(path) && !isHelp(path))

  it('has help that exists for every page, and for its list when that is empty', () => {
    expect(paths.length).toBeGreaterThan(100)
    expect(paths.filter((path) => !helpTopicAt(path))).toEqual([])
    const topics = paths.flatMap((path) => [
      helpTopicAt(path),
      ...emptyListHelpAt(path).map((it) => it.topic),
    ])
    expect([...new Set(topics)].filter((topic) => leadsNowhere(`/help/${topic}`))).toEqual([])
  })

  it('has no help for a page that has gone', () => {
    expect(TOPICS.filter(([pattern]) => !paths.some((path) => pattern.test(path)))).toEqual([])
  })

  it('names only help that exists anywhere else in its source', () => {
    const sources = readdirSync('src/web', { recursive: true }).filter((file) =>
      /(?<!\.test|\.gen)\.tsx?$/.test(file),
    )
    const named = sources.flatMap((file) =>
      [...read('src/web', file).matchAll(/(?:['"]\/help\/|toHelp\(['"]|pageName: ')([\w#-]+)['"]/g)].map(
        ([, topic]) => topic,
      ),
    )
    expect(named).toContain('contents')
    expect(named.filter((topic) => leadsNowhere(`/help/${topic}`))).toEqual([])
  })
})

it('is linked from the other docs only where it has a page and a section', () => {
  const files = [
    'README.md',
    ...readdirSync('docs')
      .filter((it) => it.endsWith('.md'))
      .map((it) => join('docs', it)),
  ]
  const links = files.flatMap((file) =>
    nodesIn(read(file), 'link').flatMap(({ url }) => /^(?:docs\/)?help\/(.+)/.exec(url)?.[1] ?? []),
  )
  expect(links).toContain('README.md')
  expect(links.filter((link) => leadsNowhere(addressOf(link, '')))).toEqual([])
})

it('gives headings the anchors that a Git host does', () => {
  const { sections } = outlineOf(
    "# T\n\n## Why was `it` refused?\n\n## The installer's fobs\n\n## Limits\n\n### Limits",
  )
  expect(sections.map(({ anchor }) => anchor)).toEqual([
    'why-was-it-refused',
    'the-installers-fobs',
    'limits',
    'limits-1',
  ])
})
