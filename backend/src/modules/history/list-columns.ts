// Columns that hold several things which are each changed, shown and reverted apart.
import type { ExtraField } from '../plants/plant.entity';

interface ListColumn {
  /** Its entries, by the name of each. */
  read(value: unknown): Map<string, string>;
  write(entries: Map<string, string>): unknown;
}

export const LIST_COLUMNS: Partial<Record<string, ListColumn>> = {
  tags: {
    read: (tags) => new Map((tags as string[]).map((tag) => [tag, tag])),
    write: (entries) => [...entries.keys()],
  },
  extra_fields: {
    read: (fields) => new Map((fields as ExtraField[]).map(({ name, value }) => [name, value])),
    write: (entries) => [...entries].map(([name, value]): ExtraField => ({ name, value })),
  },
};

export const differing = (before: Map<string, string>, after: Map<string, string>): string[] =>
  [...new Set([...before.keys(), ...after.keys()])].filter((name) => before.get(name) !== after.get(name));
