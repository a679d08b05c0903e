import type { SweepPart } from './part.ts'

export const apiKeysPart: SweepPart = {}
