import type { SweepPart } from './part.ts'

export const auditPart: SweepPart = {}
