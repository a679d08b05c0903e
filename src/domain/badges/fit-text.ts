import type { FieldValues } from './fields.ts'
import { MM_PER_POINT, type TextElement, TYPE_SIZES, type Wording } from './layout.ts'

/** A text's width in ems. The designer and the PDF each measure the same font file. */
export type Measure = (text: string, isBold: boolean) => number

interface FittedText {
  size: number
  /** Where each line's baseline starts. */
  lines: { text: string; x: number; y: number }[]
  isCut: boolean
}

const LINE_HEIGHT = 1.2
const BASELINE = 0.95
const SIZE_STEP = 0.5
const OFFSETS = { left: 0, centre: 0.5, right: 1 }

export function wordsOf({ text, field }: Wording, values: FieldValues): string {
  if (!field) return text
  const value = values[field]
  return value ? `${text}${value}` : ''
}

/** A line breaks after a space or a hyphen. A word that is too wide gets a line to itself. */
function wrap(text: string, fits: (line: string) => boolean): string[] {
  return text.split('\n').flatMap((paragraph) => {
    if (fits(paragraph)) return [paragraph]
    const lines: string[] = []
    let line = ''
    for (const word of paragraph.split(/(?<=[ -])/)) {
      const isFull = line !== '' && !fits(`${line}${word}`.trimEnd())
      if (isFull) lines.push(line.trimEnd())
      line = isFull ? word : `${line}${word}`
    }
    return [...lines, line]
  })
}

function withEllipsis(line: string, fits: (line: string) => boolean): string {
  const letters = Array.from(line)
  while (letters.length > 0 && !fits(`${letters.join('')}…`)) letters.pop()
  return `${letters.join('').trimEnd()}…`
}

/** Text wraps, then shrinks until its box holds it, and is cut only at the smallest size. It is centred vertically. */
export function fitText(element: TextElement, words: string, measure: Measure): FittedText {
  const text = words.replace(/[^\P{Cc}\n]/gu, ' ').trim()
  for (let size = element.size; ; size = Math.max(TYPE_SIZES.least, size - SIZE_STEP)) {
    const em = size * MM_PER_POINT
    const widthOf = (line: string): number => measure(line, element.isBold) * em
    const fits = (line: string): boolean => widthOf(line) <= element.width
    const room = Math.floor(element.height / (em * LINE_HEIGHT))
    const wrapped = wrap(text, fits)
    const isWhole = wrapped.length <= room && wrapped.every(fits)
    if (!isWhole && size > TYPE_SIZES.least) continue

    const kept = wrapped.slice(0, Math.max(1, room))
    const shown = kept.map((line, index) => {
      const hidesMore = index === kept.length - 1 && kept.length < wrapped.length
      return fits(line) && !hidesMore ? line : withEllipsis(line, fits)
    })
    const top = element.y + (element.height - shown.length * em * LINE_HEIGHT) / 2
    const lines = shown.map((line, index) => ({
      text: line,
      x: element.x + (element.width - widthOf(line)) * OFFSETS[element.align],
      y: top + (index * LINE_HEIGHT + BASELINE) * em,
    }))
    return { size, lines, isCut: shown.some((line, index) => line !== kept[index]) }
  }
}
