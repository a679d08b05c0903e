import type { SignOnMode } from '#domain/accounts/sign-in.ts'

export const MODES: Record<SignOnMode, { label: string; meaning: string }> = {
  off: { label: 'Off', meaning: 'Nobody can use it, and whoever did is signed out. Links are kept' },
  optional: { label: 'Optional', meaning: 'Users who link their accounts may use it' },
  required: {
    label: 'Required',
    meaning:
      'Everyone must use it, from now. Administrators keep their passwords and passkeys, in case it fails',
  },
}
