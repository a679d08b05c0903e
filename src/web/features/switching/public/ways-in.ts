import type { WayIn } from '#contracts/reach.ts'

/** What the user is, in a client that is not their own. */
export const VISITOR_LABELS: Record<Exclude<WayIn, 'home'>, string> = {
  staff: 'Staff',
  'setting-up': 'Setting up',
  managing: 'Manager',
  engineer: 'Installer',
  contractor: 'Contractor',
}
