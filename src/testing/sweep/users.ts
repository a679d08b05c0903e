import type { SweepPart } from './part.ts'

export const usersPart: SweepPart = {
  open: ['POST /user-invitation/find', 'POST /user-invitation/accept'],
}
