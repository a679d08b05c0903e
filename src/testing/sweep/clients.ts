import type { SweepPart } from './part.ts'

export const clientsPart: SweepPart = {}
