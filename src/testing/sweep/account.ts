import type { SweepPart } from './part.ts'

export const accountPart: SweepPart = { open: ['POST /authentication/request-token'] }
