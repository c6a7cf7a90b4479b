import fc from 'fast-check';
import type { Form, Scalar } from './forms';

/** A value that an operation should accept for a field, or undefined if any of its type will do. */
export type Sensible = (field: string, kind: Scalar) => unknown;

const UNSTORABLE = ['\0', 'a\0b', '\ud800', 'a\udc00'];
const ODD_TEXT = [
  ...['', ' ', '\n', '%', '_', '\\', "'", '"', '×', 'x', '-1', '1e999', '\u0301', '\u202e', '🌱', 'İ', 'ǆ'],
  ...['__proto__', 'constructor', "'; DROP TABLE plant; --", 'a & !b:* | (', '{"a":1}', '{a,"b}', '$1 $&', '[('],
  ...['../../x', '<script>', '=1+1', 'javascript:alert(1)', 'a\r\nBcc: b@example.org', '+25:00', 'Etc/GMT-14'],
  // The first unfolds to 18 letters each, and random letters do not compress in an index.
  ...[50, 100, 255].flatMap((length) => ['ﷺ'.repeat(length), '🌱'.repeat(length), 'a '.repeat(length / 2)]),
  String.fromCodePoint(...Array.from({ length: 255 }, (_, at) => 0x20000 + ((at * 7919) % 40_000))),
  'a'.repeat(3000),
];
export const oddText = fc.oneof(
  { weight: 2, arbitrary: fc.constantFrom(...UNSTORABLE) },
  { weight: 3, arbitrary: fc.constantFrom(...ODD_TEXT) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);
const INTEGERS = [0, -1, 1, 13, 32_768, 1_000_001, 2 ** 31 - 1, -(2 ** 31)];

export const HOSTILE: Record<Scalar, fc.Arbitrary<unknown>> = {
  text: oddText,
  id: fc.oneof(oddText, fc.uuid(), fc.constantFrom('«plant»', '«source»', '«location»', '«user»', '«plantCode»')),
  day: fc.constantFrom(
    '0001-01-01',
    '0099-12-31',
    '1582-10-10',
    '2023-02-30',
    '2024-02-29',
    '9999-12-31',
    '0000-01-01',
  ),
  instant: fc.constantFrom(
    '0000-01-01T00:00:00Z',
    '0001-01-01T00:00:00Z',
    '2023-02-30T00:00:00Z',
    '9999-12-31T23:59:59Z',
  ),
  integer: fc.constantFrom(...INTEGERS),
  number: fc.constantFrom(...INTEGERS, 5e-324, 0.001, 1e308, -1e308),
  boolean: fc.boolean(),
};

/** REST has no schema in front of it, so anything may stand anywhere. */
export const MISTYPED = fc.constantFrom<unknown>(1.5, 2 ** 53, true, 'text', [], [null], [[1]], {}, { toString: 1 });

const ORDINARY: Record<Scalar, fc.Arbitrary<unknown>> = {
  text: fc.stringMatching(/^[a-z]{6,12}$/),
  id: fc.uuid(),
  day: fc.constantFrom('2024-06-01', '2024-06-20'),
  instant: fc.constant('2024-06-01T12:00:00Z'),
  integer: fc.integer({ min: 1, max: 3 }),
  number: fc.integer({ min: 1, max: 3 }),
  boolean: fc.boolean(),
};

/** Input that is likely to be accepted. Each optional field is given one time in `rarity`, or with 0 never. */
export function ordinary(form: Form, sensible: Sensible, rarity: number, name = ''): fc.Arbitrary<unknown> {
  if (form.kind === 'choice') return fc.constantFrom(...form.values);
  if (form.kind === 'list')
    return ordinary(form.item, sensible, rarity, name).map((item) => Array(name === 'corners' ? 3 : 1).fill(item));
  if (form.kind !== 'object') {
    const value = sensible(name, form.kind);
    return value === undefined ? ORDINARY[form.kind] : fc.constant(value);
  }
  const fields = form.fields.flatMap((field) => {
    const value = ordinary(field.form, sensible, rarity, field.name);
    if (field.required || sensible(`${field.name}!`, 'text')) return [[field.name, value]];
    const absent = { weight: rarity - 1, arbitrary: fc.constant(undefined) };
    return rarity ? [[field.name, fc.oneof(absent, { weight: 1, arbitrary: value })]] : [];
  });
  return fc.record(Object.fromEntries(fields));
}

/** For each value in the form: input that is ordinary but for that value, so that no other check refuses it first. */
export function spoilt(form: Form, sensible: Sensible, mistype: boolean, name = ''): Array<fc.Arbitrary<unknown>> {
  const or = (hostile: fc.Arbitrary<unknown>) =>
    fc.oneof(
      { weight: 8, arbitrary: hostile },
      { weight: 1, arbitrary: fc.constant(null) },
      { weight: mistype ? 3 : 0, arbitrary: MISTYPED },
    );
  if (form.kind === 'choice') return [or(mistype ? oddText : fc.constantFrom(...form.values))];
  if (form.kind === 'list') {
    const repeated = ordinary(form.item, sensible, 0, name).chain((item) => fc.constantFrom([], [item, item]));
    return [or(repeated), ...spoilt(form.item, sensible, mistype, name).map((item) => item.map((each) => [each]))];
  }
  if (form.kind !== 'object') return [or(HOSTILE[form.kind])];
  return form.fields.flatMap((field) =>
    spoilt(field.form, sensible, mistype, field.name).map((value) =>
      fc.tuple(ordinary(form, sensible, 8), value).map(([rest, bad]) => ({ ...Object(rest), [field.name]: bad })),
    ),
  );
}
