import type { SweepPart } from './part.ts'

export const searchPart: SweepPart = {}
