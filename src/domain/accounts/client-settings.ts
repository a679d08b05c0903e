export const CLIENT_TYPES = ['housing-association', 'care', 'office'] as const
export type ClientType = (typeof CLIENT_TYPES)[number]

export const REPORT_FREQUENCIES = ['none', 'daily', 'twice-weekly', 'weekly', 'monthly'] as const
export type ReportFrequency = (typeof REPORT_FREQUENCIES)[number]

export const TRIAL_DAYS = 7
