export const CLIENT_TYPES = ['housing-association', 'care', 'office'] as const
export type ClientType = (typeof CLIENT_TYPES)[number]

export const CLIENT_TYPE_LABELS: Record<ClientType, string> = {
  'housing-association': 'Housing association',
  care: 'Care',
  office: 'Office',
}

export const REPORT_FREQUENCIES = ['none', 'daily', 'twice-weekly', 'weekly', 'monthly'] as const
export type ReportFrequency = (typeof REPORT_FREQUENCIES)[number]

export const TRIAL_DAYS = 7

/** A host name with at least two labels, in lower case. */
export function isEmailDomain(text: string): boolean {
  return /^(?:[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z][a-z0-9-]{0,61}[a-z0-9]$/.test(text)
}

export function isCloudTokenPrefix(text: string): boolean {
  return /^[A-Z0-9]{2,8}$/.test(text)
}

/** A link that is safe to show: http or https, with no user name to disguise its host. */
export function isWebLink(text: string): boolean {
  if (!/^https?:\/\/[^\s/\\]\S*$/i.test(text) || !URL.canParse(text)) return false
  const { username, password } = new URL(text)
  return username === '' && password === ''
}

interface Profile {
  email: string | null
  bio: string | null
  clientPictureId: string | null
  links: readonly string[]
}

/** What a client has yet to give before it counts as complete. It always has a name. */
export function missingDetailsOf({ email, bio, clientPictureId, links }: Profile): string[] {
  const isGiven = { 'an e-mail address': email, 'a bio': bio, 'a logo': clientPictureId, 'a link': links[0] }
  return Object.entries(isGiven).flatMap(([what, value]) => (value ? [] : [what]))
}
