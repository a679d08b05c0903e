import type { SweepPart } from './part.ts'

export const helpPart: SweepPart = {
  samples: { pageName: () => 'getting-started' },
  open: ['POST /help/redeem-ticket'],
}
