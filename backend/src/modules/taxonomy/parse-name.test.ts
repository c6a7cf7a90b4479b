import fc from 'fast-check';
import { formatName, nameRuns } from '../../contract/botanical-name';
import { parseBotanicalName } from './parse-name';

const SEEDED = { seed: 1753 };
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
    fc.property(names, (name) => void expect(parse(formatName(name))).toEqual({ ...name, remainder: '' })),
    SEEDED,
  );
});

test('never throws', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => void parse(text)),
    SEEDED,
  );
});
