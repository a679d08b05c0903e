import type { SweepPart } from './part.ts'

export const usersPart: SweepPart = {}
