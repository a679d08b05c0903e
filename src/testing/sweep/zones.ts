import type { SweepPart } from './part.ts'

export const zonesPart: SweepPart = {}
