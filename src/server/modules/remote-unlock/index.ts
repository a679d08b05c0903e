export { doorsOfFob, isLockedDown, judgeFob } from './judge-fob.ts'
export { doorsOnline, unlockRemotely } from './unlock.ts'
export type { DoorRow } from './verdict.ts'
