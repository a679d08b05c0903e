import type { SweepPart } from './part.ts'

export const retentionPart: SweepPart = {
  extras: { 'PUT /retention/hold': () => ({ reason: 'Crime number 1234' }) },
  destructive: ['PUT /retention/hold'],
}
