// The lines of the starter catalogue's files, which `docs/developers/catalogue-data.md` describes.
import { SetupError } from '../../platform/errors';

const LABELS = [
  ...['name', 'crop', 'also', 'synonyms', 'type', 'pattern', 'category', 'traits', 'tags'],
  ...['popularity', 'light', 'water', 'pets', 'people'],
] as const;

/** An empty value is a blank that overrides what the line would inherit. */
export type Values = Partial<Record<(typeof LABELS)[number], string>>;

export interface Line {
  kind: 'heading' | 'entry' | 'indented';
  /** The first cell: what the line is about. */
  subject: string;
  values: Values;
  fail: (problem: string) => never;
}

export const listOf = (cell: string | undefined): string[] =>
  (cell ?? '')
    .split(';')
    .map((item) => item.trim())
    .filter(Boolean);

export function readLines(file: string, content: string): Line[] {
  return content.split(/\r?\n/).flatMap((text, index): Line[] => {
    if (/^\s*(?:#|$)/.test(text)) return [];
    const fail = (problem: string): never => {
      throw new SetupError(`Line ${index + 1} of the starter catalogue's ${file} has ${problem}.`);
    };
    const [subject = '', ...cells] = text.split('|').map((cell) => cell.trim());
    const values: Values = {};
    for (const cell of cells) {
      const [, given = 'name', value = cell] = /^([a-z]+):\s*(.*)$/.exec(cell) ?? [];
      const label = LABELS.find((each) => each === given) ?? fail(`the unknown label "${given}"`);
      if (label in values) fail(`two values for "${label}"`);
      values[label] = value;
    }
    const kind = text.startsWith('=') ? 'heading' : /^\s/.test(text) ? 'indented' : 'entry';
    return [{ kind, subject, values, fail }];
  });
}
