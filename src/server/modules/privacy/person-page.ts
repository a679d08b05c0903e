import { inWords as keyInWords } from '#contracts/audit-labels.ts'
import { formatInstant } from '#domain/time/time-zones.ts'
import { formatLocalDate } from '#domain/time/validity.ts'

// The pieces of the page that a person reads. It stands alone, with no script and nothing from another host.

export type Entry = Record<string, unknown>

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-][\d:]+)$/
const LOCAL_DATE = /^\d{4}-\d\d-\d\d(T\d\d:\d\d)?$/
/** One of ours, such as `firstName`, and not a custom field's own name. */
const FIELD_KEY = /^[a-z][A-Za-z]*$/
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' }
const STYLE = `body { font: 15px/1.45 system-ui, sans-serif; margin: 2rem; color: #1a1d21 } h2 { margin-top: 2rem }
table { border-collapse: collapse } th, td { border: 1px solid #d5d9dd; padding: .3rem .6rem; text-align: left; vertical-align: top }
img { max-width: 10rem } section { overflow-x: auto }`

const escaped = (text: string): string => text.replace(/[&<>"]/g, (found) => ENTITIES[found] ?? found)

function withDateInWords(text: string): string {
  if (Number.isNaN(Date.parse(text))) return text
  if (INSTANT.test(text)) return formatInstant(text)
  return LOCAL_DATE.test(text) ? formatLocalDate(text) : text
}

function inWords(value: unknown): string {
  if (typeof value === 'string') return withDateInWords(value)
  if (typeof value === 'number') return String(value)
  if (typeof value === 'boolean') return value ? 'Yes' : 'No'
  if (Array.isArray(value)) return value.map(inWords).join(', ')
  const facts = Object.entries(value ?? {}).map(([key, part]) => [
    FIELD_KEY.test(key) ? keyInWords(key) : key,
    inWords(part),
  ])
  return facts.flatMap(([key, words]) => (words ? `${key}: ${words}` : [])).join('; ')
}

export function pageStart({
  name,
  heldBy,
  madeAt,
}: {
  name: string
  heldBy: string
  madeAt: string
}): string {
  const title = escaped(`What ${heldBy} holds on ${name}`)
  return `<!doctype html><html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${title}</title><style>${STYLE}</style><h1>${title}</h1>
<p>From its access control system, as of ${formatInstant(madeAt)}. Times are UK times. The file data.json holds the same for a program to read.</p>`
}

export function sectionStart(label: string, headings: readonly string[]): string {
  return `<section><h2>${escaped(label)}</h2><table><tr>${headings.map((it) => `<th>${escaped(it)}</th>`).join('')}</tr>\n`
}

function cellsOf(entry: Entry): string[] {
  return Object.entries(entry).map(([heading, value]) => {
    const words = escaped(inWords(value))
    return heading === 'Picture' && words
      ? `<a href="${words}"><img src="${words}" alt="Open the picture"></a>`
      : words
  })
}

export function rowOf(entry: Entry): string {
  return `<tr><td>${cellsOf(entry).join('</td><td>')}</td></tr>\n`
}

/** A section of one record reads better down the page, without its blanks. */
export function loneSection(label: string, entry: Entry): string {
  const cells = cellsOf(entry)
  const rows = Object.keys(entry).map(
    (heading, index) => cells[index] && `<tr><th>${escaped(heading)}</th><td>${cells[index]}</td></tr>\n`,
  )
  return `<section><h2>${escaped(label)}</h2><table>${rows.join('')}${SECTION_END}`
}

export const SECTION_END = '</table></section>\n'
