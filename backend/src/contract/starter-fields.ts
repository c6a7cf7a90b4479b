import type { FieldKind } from './fields';
import { type Message, msg } from './message';

interface StarterField {
  name: Message;
  kind: FieldKind;
  unit?: string;
  choices?: Message[];
  isInherited?: true;
}

const price: StarterField = { name: msg('Price paid'), kind: 'MONEY' };
const potSize: StarterField = { name: msg('Pot size'), kind: 'NUMBER', unit: 'cm' };
const inherited = (name: Message, ...choices: Message[]): StarterField => ({
  name,
  kind: choices.length > 0 ? 'CHOICE' : 'TEXT',
  choices,
  isInherited: true,
});

export const STARTER_SETS = {
  ORCHIDS: {
    label: msg('Orchids'),
    fields: [
      price,
      inherited(msg('Award')),
      { name: msg('Medium'), kind: 'CHOICE', choices: [msg('Bark'), msg('Moss'), msg('Mounted'), msg('Semi-hydro')] },
      potSize,
      inherited(msg('Temperature'), msg('Cool'), msg('Intermediate'), msg('Warm')),
      inherited(msg('Flower colour')),
      { name: msg('For sale'), kind: 'YES_NO' },
      { name: msg('Asking price'), kind: 'MONEY' },
    ],
  },
  HOUSEPLANTS: {
    label: msg('Houseplants'),
    fields: [
      price,
      potSize,
      { name: msg('Potting mix'), kind: 'TEXT' },
      { name: msg('Window'), kind: 'CHOICE', choices: [msg('North'), msg('East'), msg('South'), msg('West')] },
    ],
  },
  SEEDS: {
    label: msg('Seeds'),
    fields: [
      price,
      { name: msg('Lot number'), kind: 'TEXT' },
      inherited(msg('Seed type'), msg('Open-pollinated'), msg('F1 hybrid'), msg('Heirloom')),
      { name: msg('Organic'), kind: 'YES_NO' },
      { name: msg("Seller's page"), kind: 'LINK' },
    ],
  },
  PROVENANCE: {
    label: msg('Provenance'),
    fields: [
      {
        name: msg('Received as'),
        kind: 'CHOICE',
        choices: [msg('Seed'), msg('Plant'), msg('Cutting'), msg('Division'), msg('Bulb'), msg('Graft')],
      },
      inherited(msg('Origin'), msg('Wild'), msg('Cultivated from wild stock'), msg('Cultivated'), msg('Unknown')),
      inherited(msg('Collector')),
      inherited(msg("Collector's number")),
      inherited(msg('Locality')),
      { name: msg('Verified by'), kind: 'TEXT' },
      { name: msg('Verified on'), kind: 'DATE' },
    ],
  },
} satisfies Record<string, { label: Message; fields: StarterField[] }>;
export type StarterSet = keyof typeof STARTER_SETS;

export const starterFields = (set: StarterSet): StarterField[] => STARTER_SETS[set].fields;
