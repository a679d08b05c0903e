import type { Steps } from './world.ts'

export const ZONE_STEPS: Steps = {}
