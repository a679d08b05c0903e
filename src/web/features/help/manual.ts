import { visit } from 'unist-util-visit'
import { type Outline, outlineOf, parseMarkdown, textOf } from './outline.ts'

export interface HelpPage extends Outline {
  pageName: string
  markdown: string
}

interface Chapter {
  title: string
  pages: HelpPage[]
}

// Built into this chunk, as an installed package has no docs folder.
const FILES = import.meta.glob<string>('../../../../docs/help/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
})

const SOURCES = new Map(Object.entries(FILES).map(([path, text]) => [path.replace(/^.*\//, ''), text]))
const INDEX_FILE = 'README.md'

/** The app's address for a link in the manual: `events.md#find` is `/help/events#find`. */
export function addressOf(href: string, from: string): string {
  if (href.startsWith('#')) return `/help/${from}${href}`
  return href.replace(
    /^([\w-]+)\.md(?=#|$)/,
    (file, name) => `/help/${file === INDEX_FILE ? 'contents' : name}`,
  )
}

/** The index page is the one list of pages: a heading for each chapter, and under it a link to each page. */
function readChapters(): Chapter[] {
  const chapters: Chapter[] = []
  visit(parseMarkdown(SOURCES.get(INDEX_FILE) ?? ''), (node) => {
    if (node.type === 'heading' && node.depth === 2) chapters.push({ title: textOf(node), pages: [] })
    if (node.type !== 'link') return
    const markdown = SOURCES.get(node.url)
    const pageName = node.url.replace(/\.md$/, '')
    if (markdown) chapters.at(-1)?.pages.push({ pageName, markdown, ...outlineOf(markdown) })
  })
  return chapters
}

export const CHAPTERS = readChapters()
export const PAGES = CHAPTERS.flatMap(({ pages }) => pages)
