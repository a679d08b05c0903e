/** Names are compared without case, accents, or the kind of apostrophe or dash. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase()
  if (/^[ -~]*$/.test(lower)) return lower
  return lower
    .normalize('NFKD')
    .replace(/\p{Diacritic}/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, '-')
    .replaceAll('ł', 'l')
}

export interface SplitName {
  title: string
  firstName: string
  surname: string
}

const TITLE = /^(mr|mrs|ms|miss|mx|dr|prof|rev|sir|dame)\.? (?=\S)/i
const PARTICLE = /^(van|von|de|der|den|da|di|du|la|le|al|el|bin|ap|st\.?)$/i

/** "Mrs Ada van Dijk" or "van Dijk, Ada". */
export function splitName(fullName: string): SplitName {
  const [beforeComma = '', ...afterComma] = fullName.split(/ ?, ?/)
  const given = afterComma.length > 0 ? afterComma.join(' ') : fullName
  const title = TITLE.exec(given)?.[0].trim() ?? ''
  const words = given.replace(TITLE, '').split(' ')
  if (afterComma.length > 0) return { title, firstName: words.join(' '), surname: beforeComma }

  let start = words.length - 1
  while (start > 1 && PARTICLE.test(words[start - 1] ?? '')) start--
  return { title, firstName: words.slice(0, start).join(' '), surname: words.slice(start).join(' ') }
}
