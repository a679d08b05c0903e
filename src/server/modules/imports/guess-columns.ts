import { asReadBack } from '#platform/spreadsheets/sheet.ts'
import { fieldsOf, type Subject } from './subject.ts'

/** "Fob No.", "fob_number" and "FOB # (hex)" are one heading. */
export function headingKey(heading: string): string {
  return heading
    .slice(0, 100)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=\S\s*)[([].*?[)\]]/g, '')
    .replace(/#|number|\bnum\b|\bnr\b/g, 'no')
    .replace(/[^\p{L}\p{N}]/gu, '')
}

/** Returns the way to guess the field of each column from a row of headings. */
export function columnGuesser<Field extends string>(
  subject: Subject<Field>,
): (headings: readonly string[]) => (Field | null)[] {
  const exactKey = (heading: string): string => asReadBack(heading).toLowerCase()
  const exact = new Map(
    fieldsOf(subject).flatMap(([field, it]) => (it.isExact ? [[exactKey(it.label), field] as const] : [])),
  )
  const guessable = fieldsOf(subject).filter(([, { isExact }]) => !isExact)
  const meanings = guessable.map(([field, { label, headings, repeats }]) => ({
    field,
    repeats,
    keys: [label, ...headings].map(headingKey),
  }))

  return (headings) => {
    const keys = headings.map(headingKey)
    const unnumbered = keys.map((key) => key.replace(/\d{1,2}$/, ''))
    const guesses = headings.map((heading) => exact.get(exactKey(heading)) ?? null)
    // A field takes only its surest heading. Beside "Keycode", "Fob No." is a label and not a second fob.
    for (const meaning of meanings) {
      const free = (meaning.repeats ? unnumbered : keys).map((key, index) => (guesses[index] ? '' : key))
      const surest = meaning.keys.find((key) => free.includes(key))
      for (const [index, key] of free.entries()) if (key === surest) guesses[index] = meaning.field
    }
    return guesses
  }
}
