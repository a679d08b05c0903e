import type { Steps } from './world.ts'

export const AREA_STEPS: Steps = {}
