import type { Feature } from '#contracts/features.ts'

/** Whom in a new client a feature can be a default for. */
export const DEFAULTS = [
  { key: 'defaultForAdmin', who: 'Administrators' },
  { key: 'defaultForOfficeStaff', who: 'Office staff' },
  { key: 'defaultForEngineer', who: 'Engineers' },
] as const

export function defaultsOf(feature: Feature): string {
  return DEFAULTS.flatMap(({ key, who }) => (feature[key] ? who : [])).join(', ')
}
