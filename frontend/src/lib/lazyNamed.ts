import { type ComponentType, lazy, type LazyExoticComponent } from 'react';
import { ConnectionError } from './errors';

const CHUNK_TIMEOUT_MS = 120_000;

/** A component whose code is fetched when it is first shown. */
export function lazyNamed<Name extends string, Props>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(
    () =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new ConnectionError('timeout exceeded')), CHUNK_TIMEOUT_MS);
        load()
          .then((module) => resolve({ default: module[name] }), reject)
          .finally(() => clearTimeout(timer));
      }),
  );
}
