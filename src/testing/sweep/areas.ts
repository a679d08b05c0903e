import type { SweepPart } from './part.ts'

export const areasPart: SweepPart = {}
