import type { TintName } from '../../ui/palette';

/** One stroke of a drawing on a 120 by 120 page, with the wash of colour that fills it. */
export type Stroke = readonly [path: string, wash?: 'leaf' | 'accent' | 'earth'];

export interface Drawing {
  /** Colours the page, and the flower, fruit or pot. */
  tint: TintName;
  strokes: readonly Stroke[];
}

const GROUND: Stroke = ['M30 102h60M20 102h4M96 102h4'];
const POT: readonly Stroke[] = [
  ['M45 82l4 22h22l4-22z', 'accent'],
  ['M42 75h36v7H42z', 'accent'],
];

const SEEDLING: Drawing = {
  tint: 'stone',
  strokes: [
    ['M60 66C42 68 28 58 27 41c18-2 32 7 33 25z', 'leaf'],
    ['M61 55c-1-20 12-33 33-32 1 20-12 33-33 32z', 'leaf'],
    ['M60 94V66c0-12 8-22 20-31M60 66L42 52'],
    ['M38 102c4-11 40-11 44 0z', 'earth'],
    GROUND,
  ],
};

const DRAWINGS = new Map(
  Object.entries<Drawing>({
    vegetable: {
      tint: 'clay',
      strokes: [
        ['M41 50c-10-2-17-10-16-21 10 2 16 10 16 21zM41 50c-4-10-1-21 7-27 4 10 1 20-7 27z', 'leaf'],
        ['M33 72V58c0-11 17-11 17 0v14z', 'accent'],
        ['M57 72c-12-14-3-33 15-33s27 19 15 33z', 'leaf'],
        ['M66 72c-6-12-2-25 6-33M72 58c4-7 10-10 18-9M33 61h7'],
        ['M24 72h72v14H24zM28 86h64v16H28z', 'earth'],
        ['M52 79h16'],
        GROUND,
      ],
    },
    herb: {
      tint: 'leaf',
      strokes: [
        ['M60 88C46 90 33 84 29 70c15-2 27 4 31 18zM60 88c14 2 27-4 31-18-15-2-27 4-31 18z', 'leaf'],
        ['M60 66c-12 1-22-5-25-17 13-1 22 5 25 17zM60 66c12 1 22-5 25-17-13-1-22 5-25 17z', 'leaf'],
        ['M60 47c-9 0-16-5-18-14 10 0 16 5 18 14zM60 47c9 0 16-5 18-14-10 0-16 5-18 14z', 'leaf'],
        ['M60 34c-6-6-6-13 0-19 6 6 6 13 0 19z', 'leaf'],
        ['M60 102V34M60 88l-19-11M60 88l19-11M60 66L46 56M60 66l14-10'],
        GROUND,
      ],
    },
    flower: {
      tint: 'plum',
      strokes: [
        ['M60 92c-14 0-23-7-25-20 14 0 23 7 25 20zM60 84c12 0 21-6 23-17-13 0-21 6-23 17z', 'leaf'],
        ['M60 102V50'],
        ['M52 29c-6-20 22-20 16 0 17-12 26 15 5 15 17 12-6 29-13 9-7 20-30 3-13-9-21 0-12-27 5-15z', 'accent'],
        ['M54 40a6 6 0 1 0 12 0 6 6 0 1 0-12 0z', 'earth'],
        GROUND,
      ],
    },
    fruit: {
      tint: 'rose',
      strokes: [
        ['M60 47c-14-10-32-1-32 20 0 20 17 39 32 32 15 7 32-12 32-32 0-21-18-30-32-20z', 'accent'],
        ['M61 35c2-12 11-18 24-16-2 12-11 18-24 16z', 'leaf'],
        ['M60 51c1-10-1-18-7-26M38 66c0-5 2-9 6-11'],
      ],
    },
    tree: {
      tint: 'sky',
      strokes: [
        [
          'M40 74c-21 1-24-26-6-31-3-16 10-22 17-18 8-14 30-8 31 8 17 0 22 17 12 25 3 12-6 18-16 16-10 6-28 6-38 0z',
          'leaf',
        ],
        ['M54 102c3-8 4-18 3-32h6c-1 14 0 24 3 32z', 'earth'],
        ['M60 70V42M60 66L45 52M60 59l15-13'],
        GROUND,
      ],
    },
    shrub: {
      tint: 'indigo',
      strokes: [
        ['M34 92c-20 0-21-26-5-29-3-15 9-23 19-18 6-14 27-12 30 3 14-2 20 9 16 18 14 7 8 26-8 26z', 'leaf'],
        ['M60 102V70M58 102c-1-10-6-17-14-22M62 102c1-10 6-17 14-22'],
        [
          'M38 66a4 4 0 1 0 8 0 4 4 0 1 0-8 0zM57 54a4 4 0 1 0 8 0 4 4 0 1 0-8 0zM76 68a4 4 0 1 0 8 0 4 4 0 1 0-8 0z',
          'accent',
        ],
        GROUND,
      ],
    },
    succulent: {
      tint: 'sun',
      strokes: [
        [
          'M52 64C38 64 32 58 32 42c0-7 10-7 10 0 0 9 3 12 10 12zM68 56c14 0 20-6 20-21 0-7-10-7-10 0 0 8-3 11-10 11z',
          'leaf',
        ],
        ['M51 75V27c0-13 18-13 18 0v48z', 'leaf'],
        ['M60 27v8M60 43v8M60 59v8'],
        ...POT,
      ],
    },
    houseplant: {
      tint: 'clay',
      strokes: [
        ['M50 62C34 65 22 56 21 39c17-1 29 7 29 23zM70 62c16 3 28-6 29-23-17-1-29 7-29 23z', 'leaf'],
        ['M60 52C45 43 46 24 60 12c14 12 15 31 0 40z', 'leaf'],
        ['M60 75V26M56 75c-3-13-11-21-23-27M64 75c3-13 11-21 23-27'],
        ...POT,
      ],
    },
  }),
);

/** Types in the catalogue that borrow another's drawing. */
const LOOKALIKES = new Map(
  Object.entries({ berry: 'shrub', spice: 'herb', orchid: 'flower', bulb: 'flower', fern: 'herb' }),
);

export function drawingFor(plantType: string | null | undefined): Drawing {
  const type = plantType?.toLowerCase() ?? '';
  return DRAWINGS.get(LOOKALIKES.get(type) ?? type) ?? SEEDLING;
}
