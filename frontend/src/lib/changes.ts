import { keysOf } from '@contract/keys';

/** The fields of `after` that are not as in `before`. */
export function changesBetween<Fields extends object>(before: Fields, after: Fields): Partial<Fields> {
  const changes: Partial<Fields> = {};
  for (const key of keysOf<keyof Fields & string>(after)) {
    if (JSON.stringify(before[key]) !== JSON.stringify(after[key])) changes[key] = after[key];
  }
  return changes;
}
