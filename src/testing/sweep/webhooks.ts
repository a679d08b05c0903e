import type { SweepPart } from './part.ts'

export const webhooksPart: SweepPart = {}
