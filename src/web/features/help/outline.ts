import Slugger from 'github-slugger'
import type { Nodes, Root } from 'mdast'
import remarkGfm from 'remark-gfm'
import remarkParse from 'remark-parse'
import { unified } from 'unified'

export interface HelpSection {
  heading: string
  depth: number
  /** The one that a Git host would give it, so that a link works in both places. */
  anchor: string
  /** Where its heading stands in the Markdown. */
  line: number
  text: string
}

export interface Outline {
  title: string
  /** The first paragraph. */
  lead: string
  /** All that comes before the first section. */
  opening: string
  sections: HelpSection[]
}

const parser = unified().use(remarkParse).use(remarkGfm)

const BETWEEN_CHILDREN: Partial<Record<Nodes['type'], string>> = {
  blockquote: ' ',
  list: ' ',
  listItem: ' ',
  tableRow: ': ',
}

export function parseMarkdown(markdown: string): Root {
  return parser.parse(markdown)
}

export function textOf(node: Nodes): string {
  if ('value' in node) return node.value.replace(/\s+/g, ' ')
  if (node.type === 'table') return `${node.children.slice(1).map(textOf).join('. ')}.`
  return 'children' in node ? node.children.map(textOf).join(BETWEEN_CHILDREN[node.type] ?? '') : ''
}

export function outlineOf(markdown: string): Outline {
  const slugger = new Slugger()
  const parts: HelpSection[] = []
  const blocks = parseMarkdown(markdown).children
  for (const node of blocks) {
    const text = textOf(node)
    const last = parts.at(-1)
    if (node.type === 'heading') {
      const line = node.position?.start.line ?? 0
      parts.push({ heading: text, depth: node.depth, anchor: slugger.slug(text), line, text: '' })
    } else if (last) {
      last.text = `${last.text} ${text}`.trim()
    }
  }
  const [top, ...sections] = parts
  const lead = blocks[1]?.type === 'paragraph' ? textOf(blocks[1]) : ''
  return { title: top?.heading ?? '', lead, opening: top?.text ?? '', sections }
}
