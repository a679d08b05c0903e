import { AREA_STEPS } from './area-steps.ts'
import { BASIC_STEPS } from './basic-steps.ts'
import { FOB_STEPS } from './fob-steps.ts'
import type { Steps } from './world.ts'
import { ZONE_STEPS } from './zone-steps.ts'

/** Every kind of edit that can change who gets in. */
export const STEPS: Steps = { ...BASIC_STEPS, ...AREA_STEPS, ...FOB_STEPS, ...ZONE_STEPS }
