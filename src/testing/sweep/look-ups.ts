import type { SweepPart } from './part.ts'

export const lookUpsPart: SweepPart = {}
