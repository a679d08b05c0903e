import { closeSync, mkdirSync, openSync } from 'node:fs'
import { join } from 'node:path'
import { tryLock } from 'fs-native-extensions'

/**
 * Takes a folder for this process alone, and returns the way to give it up; or nothing, if it is
 * taken. The operating system holds the lock, so a crash releases it.
 */
export function lockFolder(folder: string): (() => void) | undefined {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
  const descriptor = openSync(join(folder, 'lock'), 'a+')
  if (tryLock(descriptor)) return () => closeSync(descriptor)
  closeSync(descriptor)
  return undefined
}
