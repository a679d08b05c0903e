/** The trade's words for one thing. Asking for any of them finds the others. */
const SYNONYMS = [
  ['fob', 'token', 'credential', 'card', 'tag', 'keyfob'],
  ['installer', 'engineer'],
  ['person', 'people', 'resident', 'tenant'],
  ['lost', 'lose', 'mislaid'],
  ['refused', 'denied', 'rejected'],
  ['delete', 'remove'],
  ['add', 'create'],
  ['spreadsheet', 'excel', 'csv'],
  ['profile', 'schedule'],
  ['twofactor', '2fa', 'mfa'],
  ['sign', 'login', 'logon', 'signin'],
]

/** What a question is wrapped in: "how do I add a fob?" */
const FILLERS = new Set(
  'a an and are can do does for from has have how i in is it me my of on or our s t the to was we what when where who why with'.split(
    ' ',
  ),
)

const ENDING = /(?<=\p{L}{3})(ing|ed|es|s|e)$/u
/** Anything shorter is part of too many words. */
const TELLING_LENGTH = 4

function fold(text: string): string {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '')
}

function split(text: string): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? []
}

/** The words of the manual. "E-mail" is there as "email" too. */
export function wordsIn(text: string): string[] {
  const folded = fold(text)
  const joined = folded.match(/\p{L}+(-\p{L}+)+/gu)?.map((it) => it.replaceAll('-', '')) ?? []
  return [...split(folded), ...joined]
}

/** The words of a query that are worth looking for. */
export function wordsWanted(query: string): string[] {
  const words = split(fold(query).replace(/(?<=\be)-/g, ''))
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length > 0 ? telling : words
}

/** Enough of a word to be the start of its other forms: "deleting" finds "deleted". */
export function stemOf(word: string): string {
  return word.replace(ENDING, '')
}

export function synonymsOf(word: string): string[] {
  const isMeant = (it: string): boolean =>
    stemOf(it) === stemOf(word) || (word.length >= TELLING_LENGTH && it.startsWith(word))
  return SYNONYMS.filter((words) => words.some(isMeant)).flat()
}

/** Those that hold it further in: "password" for "word". */
export function wordsHolding(part: string, vocabulary: readonly string[]): string[] {
  return part.length < TELLING_LENGTH ? [] : vocabulary.filter((word) => word.indexOf(part) > 0)
}
