import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import fc from 'fast-check';
import yauzl from 'yauzl';
import { HEADINGS } from '../../src/modules/spreadsheets/fixed-words';
import { HOSTILE, MISTYPED, oddText } from './values';

type Parts = Record<string, Buffer>;

export async function unzipped(bytes: Buffer) {
  const zip = await promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(bytes, {});
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve) => zip.on('entry', (entry) => entries.push(entry)).on('end', resolve));
  const parts: Parts = {};
  for (const entry of entries) parts[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return parts;
}

/** With one byte changed, or cut short. */
export const flipped = (bytes: Buffer) =>
  fc.noBias(
    fc
      .tuple(fc.nat(bytes.length - 1), fc.nat(300))
      .map(([at, to]) => (to > 255 ? bytes.subarray(0, at) : Buffer.from(bytes).fill(to, at, at + 1))),
  );

const ID = '0b0e7a52-55a1-4b0c-9d0b-2f5e1f6a7c0';
const cell = fc.oneof(
  { weight: 2, arbitrary: oddText.filter((text) => !text.includes('\0')) },
  {
    weight: 5,
    arbitrary: fc.constantFrom(
      ...['Fern', 'Acer', 'palmatum', "Acer palmatum 'Red'", 'x Acer sp.', 'Tomato', 'A. rubrum', 'Total', '', '7'],
      ...['31/02/2024', '0001-01-01', '1 May 2024', 'dead', 'yes', 'Shed > Shelf', ' >  > ', `${ID}1`, `${ID}2`],
    ),
  },
);
const headings = fc.shuffledSubarray([...Object.values(HEADINGS), 'Died', '', '\ud800'], { maxLength: 9 });

export const sheets = fc
  .record({
    header: fc.tuple(fc.constantFrom('Name', 'Genus', 'Botanical name'), headings).map((parts) => parts.flat()),
    rows: fc.array(fc.array(cell, { minLength: 3, maxLength: 11 }), { minLength: 1, maxLength: 5 }),
    separator: fc.constantFrom(',', ';', '\t', '|'),
    isQuoted: fc.boolean(),
    start: fc.constantFrom('', '', '\ufeff', 'sep=,\n', 'sep="\n', 'A title\n\n'),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf8', 'latin1', 'utf16le'),
  })
  .map(({ header, rows, separator, isQuoted, start, encoding }) => {
    const quoted = (text: string) => (isQuoted ? `"${text.replaceAll('"', '""')}"` : text);
    return Buffer.from(start + [header, ...rows].map((row) => row.map(quoted).join(separator)).join('\n'), encoding);
  });

/** With one attribute or text of one part replaced. */
export function spoiltWorkbooks(parts: Parts) {
  const places = Object.entries(parts)
    .filter(([name]) => name.startsWith('xl/'))
    .flatMap(([name, bytes]) =>
      [...String(bytes).matchAll(/(?<==")[^"]*|(?<=>)[^<>]+(?=<)/g)].map((found) => ({ name, found })),
    );
  const value = fc.oneof(
    oddText,
    fc.constantFrom('_x0000_', '_xD800_', '&#0;', 'XFD1', 'ZZZZZZZ1', '1e308', '-1', '0.5', 's', 'b', 'n', '14'),
  );
  return fc.noBias(fc.tuple(fc.constantFrom(...places), value)).map(([{ name, found }, text]) => ({
    ...parts,
    [name]: found.input.slice(0, found.index) + text + found.input.slice(found.index + found[0].length),
  }));
}

/** With one field of one record replaced, often by a value from elsewhere in the zip. */
export function spoiltArchives(parts: Parts) {
  const places = Object.keys(parts)
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name) => {
      const records = String(parts[name])
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
      return records.flatMap((record, at) => Object.keys(record).map((field) => ({ name, records, at, field })));
    });
  const valueAt = ({ records, at, field }: (typeof places)[number]) => records[at][field];
  const ids = places.filter(({ field }) => field === 'id').map(valueAt);
  const instants = fc.constantFrom('0001-01-01T00:00:00+23:00', '9999-12-31T23:59:59-23:00', '2024-01-01');
  const like = (field: string) => {
    if (/^id$|Id$/.test(field)) return fc.constantFrom(...ids, `${ID}1`, null);
    if (/At$/.test(field)) return instants;
    return /On$|date$|From$/i.test(field)
      ? HOSTILE.day
      : fc.oneof(oddText, HOSTILE.number, MISTYPED, fc.constant(null));
  };
  return fc.noBias(
    fc.constantFrom(...places).chain(({ name, records, at, field }) =>
      like(field).map((value) => {
        const changed = records.with(at, { ...records[at], [field]: value });
        return { ...parts, [name]: changed.map((record) => JSON.stringify(record)).join('\n') };
      }),
    ),
  );
}
