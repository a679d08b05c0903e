import type { SweepPart } from './part.ts'

export const retentionPart: SweepPart = {}
