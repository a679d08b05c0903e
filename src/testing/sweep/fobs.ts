import type { SweepPart } from './part.ts'

export const fobsPart: SweepPart = {}
