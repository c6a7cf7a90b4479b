import { onSessionChange } from './session';

// What one tab keeps through a reload. It is a convenience, so a browser that refuses to store it goes without.

function attempt<Result>(work: (storage: Storage) => Result): Result | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

export interface TabValue<Value> {
  read: () => Value | undefined;
  write: (value: Value) => void;
}

/** Give it another key when the shape of `Value` changes. */
export const tabValue = <Value>(key: string): TabValue<Value> => ({
  read: () => attempt((storage) => (JSON.parse(storage.getItem(key) ?? 'null') as Value | null) ?? undefined),
  write: (value) => attempt((storage) => storage.setItem(key, JSON.stringify(value))),
});

onSessionChange(() => attempt((storage) => storage.clear()));
