import fc from 'fast-check';
import { type Sheet, sheetProblem, STOCKS } from '../../../contract/label-stock';
import { type LabelFace, layOutLabel } from './label-layout';
import type { Mark } from './marks';
import { missingCharacters } from './words';

const url = 'https://garden.example.org/plant/ABCDEFGHJKMNPQRS';

const face = (...texts: string[]): LabelFace => ({
  url,
  writeOn: false,
  paragraphs: texts.map((text, index) => ({
    runs: [{ text, italic: index === 1 }],
    bold: index === 0,
    scale: 1 - index * 0.19,
  })),
});

const textsOf = (marks: Mark[]) => marks.filter((mark) => mark.kind === 'text');
const lettersOf = (marks: Mark[]) =>
  textsOf(marks)
    .map((mark) => mark.text)
    .join('');

const name = fc.string({
  unit: fc.constantFrom(...'WWMiljfg   -Éệßλψжщ牡丹さ무جيأשק', 'ปู้', ' ู'),
  maxLength: 255,
  size: 'max',
});

test.each(Object.entries<Sheet>(STOCKS))(
  'on %s no name moves the code, enters its quiet zone or leaves the label',
  (_id, sheet) => {
    expect(sheetProblem(sheet)).toBeUndefined();
    const [code] = layOutLabel(sheet, face('Rose')).marks;
    if (code?.kind !== 'code') throw new Error('The first mark is not the code');
    const { width, height } = sheet.printable ?? { width: sheet.labelWidth, height: sheet.labelHeight };
    const modules = 33;
    expect(Math.min(code.x, code.y) / code.moduleSize).toBeGreaterThan(3.999);

    fc.assert(
      fc.property(name, name, (heading, botanical) => {
        const { marks } = layOutLabel(sheet, face(heading, botanical, 'No. 12'));
        expect(marks[0]).toEqual(code);
        const strays = textsOf(marks).filter(({ text, font, size, x, y }) => {
          const { minX, maxX, minY, maxY } = font.layout(text).bbox;
          const scale = size / font.unitsPerEm;
          return (
            x + minX * scale < code.x + (modules + 3.5) * code.moduleSize ||
            x + maxX * scale > (sheet.labelWidth + width) / 2 - (sheet.tip ?? 0) ||
            y - maxY * scale < (sheet.labelHeight - height) / 2 ||
            y - minY * scale > (sheet.labelHeight + height) / 2
          );
        });
        expect(strays.map((mark) => mark.text)).toEqual([]);
      }),
      { seed: 5160, numRuns: 4 },
    );
  },
);

test('a name is cut short only when shrinking is not enough, and the number stays', () => {
  const long = 'Climbing rose by the old gate '.repeat(8).trim();
  const roomy = layOutLabel(STOCKS['avery-5163'], face(long, 'Rosa', 'No. 12'));
  expect(roomy.shortened).toBe(false);
  expect(lettersOf(roomy.marks)).toBe(`${long}RosaNo.12`.replaceAll(' ', ''));

  const tight = layOutLabel(STOCKS['avery-l7651'], face(long, 'Rosa', 'No. 12'));
  expect(tight.shortened).toBe(true);
  expect(lettersOf(tight.marks)).toMatch(/^Climbingrose.*…RosaNo\.12$/);
});

test.each([
  'Étagère Łódź Đà Lạt',
  'Βασιλικός',
  'Бычье сердце',
  '龙爪槐 蘭花',
  'さくら 躑躅 ソメイヨシノ',
  '무궁화',
  'ياسمين',
  'רקפת',
  'กล้วยไม้',
])('%s is set in letters', (text) => {
  const { marks } = layOutLabel(STOCKS['avery-5160'], face(text));
  expect(lettersOf(marks)).toBe(text.replaceAll(' ', ''));
  expect(textsOf(marks).flatMap((mark) => mark.font.layout(mark.text).glyphs.map((glyph) => glyph.id))).not.toContain(
    0,
  );
});

function fromTheLeft(text: string) {
  const marks = textsOf(layOutLabel(STOCKS['avery-5163'], face(text)).marks);
  expect(new Set(marks.map((mark) => mark.y)).size).toBe(1);
  return marks.toSorted((a, b) => a.x - b.x).map((mark) => mark.text);
}

test('Arabic and Hebrew run from the right, with numbers, Latin words and brackets the right way round', () => {
  expect(fromTheLeft('ורד (A B) 12')).toEqual(['12', '(', 'A', 'B', ')', 'ורד']);
  expect(fromTheLeft('R ورد جوري ١٢')).toEqual(['R', '١', '٢', 'جوري', 'ورد']);
  expect(fromTheLeft('گل\u200cها')).toEqual(['ها', 'گل']);
});

test('Thai wraps between its words', () => {
  const { marks } = layOutLabel(STOCKS['avery-l7651'], face('มะม่วงน้ำดอกไม้'.repeat(3)));
  expect(new Set(textsOf(marks).map((mark) => mark.y)).size).toBeGreaterThan(1);
  expect(new Set(textsOf(marks).map((mark) => mark.text))).toEqual(new Set(['มะม่วง', 'น้ำ', 'ดอกไม้']));
});

test('emoji and control characters are left out, and a script with no font is reported', () => {
  const text = 'Kiwi♀\u202e 🌱👍🏽\nക';
  expect(lettersOf(layOutLabel(STOCKS['avery-5160'], face(text)).marks)).toBe('Kiwi♀?');
  expect(missingCharacters(text)).toEqual(['ക']);
});
