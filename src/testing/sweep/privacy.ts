import type { SweepPart } from './part.ts'

export const privacyPart: SweepPart = {}
