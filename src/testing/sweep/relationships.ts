import type { SweepPart } from './part.ts'

export const relationshipsPart: SweepPart = {}
