import type { DataSubject } from '#contracts/privacy.ts'

export const particularsOf = ({ homeName, email }: DataSubject): string =>
  [homeName, email].filter(Boolean).join(' · ')
