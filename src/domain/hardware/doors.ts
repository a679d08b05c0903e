/** A new door's timings. */
export const DOOR_DEFAULTS = { unlockSeconds: 5, openWarningSeconds: 30, extraSeconds: 10 }
