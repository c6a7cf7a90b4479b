import { t } from '@lingui/core/macro';
import { type ComponentType, lazy, type LazyExoticComponent } from 'react';
import { ConnectionError } from './errors';
import { loadWords, type Part } from './language';

const CHUNK_TIMEOUT_MS = 120_000;

/** Fetches more of the app's code with its words, and fails in the same words as any other request. */
export function loadChunk<Module>(load: () => Promise<Module>, words: Part = 'rest'): Promise<Module> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new ConnectionError(t`timeout exceeded`)), CHUNK_TIMEOUT_MS);
    Promise.all([load(), loadWords(words)])
      .then(
        ([module]) => resolve(module),
        (cause: unknown) => reject(new ConnectionError(t`Network Error`, { cause })),
      )
      .finally(() => clearTimeout(timer));
  });
}

/** A component whose code and words are fetched when it is first shown. */
export function lazyNamed<Name extends string, Props>(
  name: Name,
  load: () => Promise<Record<Name, ComponentType<Props>>>,
  words?: Part,
): LazyExoticComponent<ComponentType<Props>> {
  return lazy(async () => {
    const module = await loadChunk(load, words);
    return { default: module[name] };
  });
}
