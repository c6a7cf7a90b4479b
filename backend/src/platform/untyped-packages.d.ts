declare module 'fs-native-extensions' {
  /** Takes an exclusive lock on an open file, or returns false if someone else holds one. */
  export function tryLock(descriptor: number): boolean;
}
