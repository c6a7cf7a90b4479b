import { Type } from '@sinclair/typebox';
import { Exactly, Nullable, type Route, route } from '../../platform/http/route';
import { BadgeFaceJson, badgeFaceJson } from '../badges/badge.json';
import { PlantedDateJson, plantedDateJson } from '../plants/plant.json';
import { VarietyJson, varietyJson } from '../taxonomy/taxonomy.json';
import { lookUpPlant, lookUpSource } from './visitor.service';

const CODE = {
  qrCodeId: Type.String(),
  appPath: Type.Optional(Type.String({ description: 'Only for a member of its collection: where to go in the app.' })),
};

const PublicPlantJson = Exactly(
  {
    ...CODE,
    displayName: Type.String(),
    variety: Nullable(VarietyJson),
    plantedDate: PlantedDateJson,
    plantedAbout: Nullable(Type.String({ description: 'A planted date that is not a whole day.' })),
    fields: Type.Array(Exactly({ name: Type.String(), value: Type.String() })),
    publicNote: Nullable(Type.String()),
    source: Nullable(Exactly({ name: Type.String() })),
    badges: Type.Array(BadgeFaceJson),
    isGift: Type.Boolean({ description: 'It is on a gift label that `claimGift` can take.' }),
    coverPhoto: Nullable(Exactly({ url: Type.String() })),
  },
  'PublicPlant',
);

const PublicSourceJson = Exactly(
  { ...CODE, name: Type.String(), type: Type.String(), website: Nullable(Type.String()) },
  'PublicSource',
);

/** A private plant or a blank label, as its own members get it. */
const MembersOnlyJson = Exactly(CODE, 'MembersOnly');

export const visitorRoutes: Route[] = [
  route({
    method: 'get',
    path: '/plants/public/:qrCode',
    summary: 'What a visitor sees of a plant',
    anonymous: true,
    answer: Type.Union([PublicPlantJson, MembersOnlyJson]),
    handle: async (ctx, { param }) => {
      const { shown, ...code } = await lookUpPlant(ctx, param('qrCode'));
      if (!shown) return code;
      return {
        ...code,
        displayName: shown.displayName,
        variety: shown.variety && varietyJson(shown.variety),
        plantedDate: plantedDateJson(shown.plantedDate),
        plantedAbout: shown.plantedAbout,
        fields: shown.fields,
        publicNote: shown.publicNote,
        source: shown.sourceName === null ? null : { name: shown.sourceName },
        badges: shown.badges.map(badgeFaceJson),
        isGift: shown.isGift,
        coverPhoto: shown.coverPhoto,
      };
    },
  }),
  route({
    method: 'get',
    path: '/sources/public/:qrCode',
    summary: 'What a visitor sees of a source',
    anonymous: true,
    answer: Type.Union([PublicSourceJson, MembersOnlyJson]),
    handle: async (ctx, { param }) => {
      const { shown, ...code } = await lookUpSource(ctx, param('qrCode'));
      return { ...code, ...shown };
    },
  }),
];
