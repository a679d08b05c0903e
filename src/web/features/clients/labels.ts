import type { ReportFrequency } from '#domain/accounts/client-settings.ts'
import type { PasswordStrength } from '#domain/accounts/sign-in.ts'

export const FREQUENCY_LABELS: Record<ReportFrequency, string> = {
  none: 'None',
  daily: 'Daily',
  'twice-weekly': 'Twice weekly',
  weekly: 'Weekly',
  monthly: 'Monthly',
}

export const STRENGTH_LABELS: Record<PasswordStrength, string> = {
  weak: 'Weak or better',
  moderate: 'Moderate or better',
  strong: 'Strong',
}
