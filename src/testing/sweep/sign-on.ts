import type { SweepPart } from './part.ts'

export const signOnPart: SweepPart = {}
