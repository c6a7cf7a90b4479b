import fc from 'fast-check';
import { cases } from '../../../test/support/generated';
import { formatName, nameRuns } from '../../contract/botanical-name';
import { parseBotanicalName } from './parse-name';

const parse = (text: string) =>
  parseBotanicalName(text, { isKnownGenus: (genus) => ['Acer', 'Sempervivum'].includes(genus) });

test.each([
  ['ficus Elastica', 'Ficus elastica'],
  [' PICEA  abies ', 'Picea abies'],
  ['Acer negundo ‘Flamingo’', "Acer negundo 'Flamingo'"],
  ['Pyrus communis "Conference"', "Pyrus communis 'Conference'"],
  ['Prunus domestica cv. Victoria', "Prunus domestica 'Victoria'"],
  ["Geranium 'Johnson's Blue'", "Geranium 'Johnson's Blue'"],
  ['Salvia spp.', 'Salvia sp.'],
  ['Sempervivum', 'Sempervivum sp.'],
  ['Magnolia X soulangeana', 'Magnolia × soulangeana'],
  ['Abelia ×grandiflora', 'Abelia × grandiflora'],
  ['x Heucherella tiarelloides', '× Heucherella tiarelloides'],
  ['Xerochrysum bracteatum', 'Xerochrysum bracteatum'],
  ['Daucus carota ssp. sativus var. atrorubens', 'Daucus carota subsp. sativus var. atrorubens'],
  ['Digitalis purpurea f. albiflora', 'Digitalis purpurea f. albiflora'],
  ['Meconopsis grandis (Prain) Hook. f.', 'Meconopsis grandis'],
  ['Cornus sericea L. subsp. occidentalis (Torr. & A. Gray) Fosberg', 'Cornus sericea subsp. occidentalis'],
  ['Adiantum capillus-veneris', 'Adiantum capillus-veneris'],
  ['ALLIUM aff. cyaneum', 'Allium sp. aff. cyaneum'],
])('%j is %s', (text, printed) => {
  expect(formatName(parse(text)!)).toBe(printed);
});

test.each([
  'Runner bean',
  "Grandad's geranium",
  'Banana pepper',
  'Paprika',
  "Tomato 'Roma'",
  'Phal. amabilis',
  'A. rubrum',
  '',
])('%j is not a botanical name', (text) => expect(parse(text)).toBeUndefined());

test('keeps what is no part of the name', () => {
  expect(parse('Primula vialii white form')).toMatchObject({
    species: 'vialii',
    subspecies: null,
    remainder: 'white form',
  });
});

test('only genus and epithets are italic', () => {
  expect(nameRuns({ genus: 'Mentha', species: '× piperita', subspecies: 'f. citrata', cultivar: 'Basil' })).toEqual([
    { text: 'Mentha', italic: true },
    { text: ' ×', italic: false },
    { text: ' piperita', italic: true },
    { text: ' f.', italic: false },
    { text: ' citrata', italic: true },
    { text: " 'Basil'", italic: false },
  ]);
});

test('reads back whatever the formatter prints', () => {
  const hybrid = (word: fc.Arbitrary<string>) =>
    fc.tuple(fc.constantFrom('', '× '), word).map((parts) => parts.join(''));
  const epithet = fc.stringMatching(/^[a-z]{3,9}ensis$/);
  const names = fc.record({
    genus: hybrid(fc.stringMatching(/^[A-Z][a-z]{3,9}opsis$/)),
    species: fc.oneof(hybrid(epithet), fc.constant('sp.')),
    subspecies: fc.option(fc.tuple(fc.constantFrom('subsp.', 'var.', 'f.'), epithet).map((parts) => parts.join(' '))),
    cultivar: fc.option(fc.stringMatching(/^[A-Z][a-zé]{1,8}('s)?( [A-Z][a-z]{1,8})?$/)),
  });
  fc.assert(
    fc.property(names, (name) => void expect(parse(formatName(name))).toMatchObject({ ...name, remainder: '' })),
    cases(100),
  );
});

test('whatever is typed, gives nothing or a name made only of the words given', () => {
  const word = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('Acer', 'SALVIA', 'rubrum', 'Alba', 'white', 'L.', '(Mill.)', 'ex') },
    { weight: 4, arbitrary: fc.constantFrom(...'x×\'"‘’', 'sp.', 'var.', 'f.', 'cv.', 'aff.', "'Red'", "''") },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
  );
  const letters = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? [];
  fc.assert(
    fc.property(fc.constantFrom('', 'Acer ', 'x Salvia '), fc.array(word, { maxLength: 7 }), (start, words) => {
      const text = start + words.join(' ');
      const name = parse(text);
      if (!name) return;
      expect(name.genus).toMatch(/^(?:× )?\p{L}[\p{L}-]+$/u);
      expect(name.species).toMatch(/^(?:sp\.|(?:× )?[\p{L}-]+)$/u);
      expect([...letters(text), 'sp']).toEqual(expect.arrayContaining(letters(formatName(name))));
    }),
    cases(500),
  );
});
