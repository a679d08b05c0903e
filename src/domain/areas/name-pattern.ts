const MOST_AREAS_AT_ONCE = 500

interface NamePattern {
  first: string
  last: string
  /** Numbers, letters or runs of them: `13, 20-24`. */
  skip?: string | null | undefined
}

type PatternReading = { names: string[] } | { property: keyof NamePattern; message: string }

/** Runs of digits, runs of letters, and what lies between. */
const partsOf = (name: string): string[] => name.match(/\d+|\p{L}+|[^\d\p{L}]+/gu) ?? []

const isNumber = (part: string): boolean => /^\d{1,9}$/.test(part)
const isLetter = (part: string): boolean => /^[A-Z]$/i.test(part)
const countOf = (part: string): number => (isNumber(part) ? Number(part) : part.toUpperCase().charCodeAt(0))

/** In the manner of the first: `01` keeps its zero, and `a` its case. */
function spell(count: number, first: string): string {
  if (isNumber(first)) return String(count).padStart(first.length, '0')
  const letter = String.fromCharCode(count)
  return first === first.toUpperCase() ? letter : letter.toLowerCase()
}

function readSkipped(text: string, isCounter: (part: string) => boolean): [number, number][] | undefined {
  const runs = text
    .replace(/\s*(\p{Pd}|\bto\b)\s*/gu, '-')
    .split(/[\s,;]+|\band\b/)
    .filter(Boolean)
    .map((run) => run.split('-'))
  if (!runs.every((ends) => ends.length <= 2 && ends.every(isCounter))) return undefined
  return runs.map((ends) => [Math.min(...ends.map(countOf)), Math.max(...ends.map(countOf))])
}

/** "Flat 1" to "Flat 48", "G01" to "G12" or "Bay A" to "Bay F". The last may be its number alone. */
export function readNamePattern({ first, last, skip }: NamePattern): PatternReading {
  const firstParts = partsOf(first)
  const isShortened = isNumber(last) && firstParts.some(isNumber)
  const lastParts = isShortened ? firstParts.with(firstParts.findLastIndex(isNumber), last) : partsOf(last)
  const [at = -1, ...others] = firstParts.flatMap((part, index) =>
    part.toLowerCase() === lastParts[index]?.toLowerCase() ? [] : index,
  )
  const [from = '', to = ''] = [firstParts[at], lastParts[at]]
  const isCounter = isNumber(from) ? isNumber : isLetter
  if (firstParts.length !== lastParts.length || others.length > 0 || !isCounter(from) || !isCounter(to)) {
    return {
      property: 'last',
      message: 'The first and last names must differ in one number or letter, as Flat 1 and Flat 48 do',
    }
  }
  const length = countOf(to) - countOf(from) + 1
  if (length < 1) return { property: 'last', message: 'The last name must come after the first' }
  if (length > MOST_AREAS_AT_ONCE)
    return { property: 'last', message: `At most ${MOST_AREAS_AT_ONCE} areas can be added at once` }

  const skipped = readSkipped(skip ?? '', isCounter)
  if (!skipped) {
    const example = isNumber(from) ? 'numbers to skip, such as 13, 20-24' : 'letters to skip, such as I, O'
    return { property: 'skip', message: `List only the ${example}` }
  }
  const names = Array.from({ length }, (_, index) => countOf(from) + index)
    .filter((count) => !skipped.some(([low, high]) => low <= count && count <= high))
    .map((count) => firstParts.with(at, spell(count, from)).join(''))
  return names.length > 0 ? { names } : { property: 'skip', message: 'That skips every one' }
}
