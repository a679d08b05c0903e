import type { Steps } from './world.ts'

export const FOB_STEPS: Steps = {}
