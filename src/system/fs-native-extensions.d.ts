// Stay on 1.5.0 while Node 20 is supported: 1.6.0 crashes it on load.
declare module 'fs-native-extensions' {
  export function tryLock(descriptor: number): boolean
}
