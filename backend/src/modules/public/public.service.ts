import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import { loaderById } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import type { Allowance, Limit } from '../../platform/rate-limit';
import type { Badge } from '../badges/badge.entity';
import { badgesOfPlant } from '../badges/plant-badges';
import type { QrCode } from '../codes/qr-code.entity';
import { codeUrl, findCode } from '../codes/qr-code.service';
import { Collection } from '../collections/collection.entity';
import type { Gift } from '../gifts/gift.entity';
import { findOpenGift } from '../gifts/gift.service';
import { loadCoverPhoto } from '../photos/photo-store';
import type { Photo } from '../photos/photo.entity';
import { loadPlant } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import type { PlantSource } from '../sources/source.entity';
import { loadSource } from '../sources/source.service';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';

/** All that a visitor may know of a plant. Pages and answers are built from this, never from the plant itself. */
export interface PublicPlant extends Pick<Plant, 'displayName' | 'plantedDate' | 'publicNote'> {
  variety: PlantVariety | null;
  sourceName: string | null;
  badges: Badge[];
  /** It is on a gift label that nobody has claimed yet. */
  isGift: boolean;
  /** The public garden page that it is on. */
  garden: Pick<Collection, 'name' | 'publicId'> | null;
  /** Served under the QR id, so that it stops with the page. */
  coverPhoto: { url: string } | null;
}

export type PublicSource = Pick<PlantSource, 'name' | 'type' | 'website'>;

/** What a code leads to. At least one of `shown` and `appPath` is set. */
export interface Lookup<T> {
  qrCodeId: string;
  shown: T | undefined;
  /** Where a member of the code's collection goes in the app. */
  appPath: string | undefined;
}

const UNKNOWN_CODES: Limit = { name: 'unknown-code', tries: 60, minutes: 15 };

export const guessesOf = (ctx: Context): Allowance => [UNKNOWN_CODES, ctx.clientAddress];

/** Unknown, deleted and switched off look alike, and count alike against guessing. */
async function lookUp<T>(
  ctx: Context,
  text: string,
  what: string,
  read: (code: QrCode) => Promise<Omit<Lookup<T>, 'qrCodeId'>>,
): Promise<Lookup<T>> {
  const allowance = guessesOf(ctx);
  const code = await findCode(ctx, text);
  const isMember = code?.collectionId != null && ctx.viewer?.roles.has(code.collectionId) === true;
  if (!isMember) await ctx.limiter.check(allowance);

  const found = code && (await read(code));
  const appPath = isMember ? found?.appPath : undefined;
  if (code && (found?.shown ?? appPath)) return { qrCodeId: code.id, shown: found?.shown, appPath };
  await ctx.limiter.spend(allowance);
  throw notFound(what);
}

/** A personal collection is usually named after a person. */
const nameOnShow = (source: PublicSource | null | undefined): string | null =>
  source && source.type !== 'PERSONAL_COLLECTION' ? source.name : null;

const loadCollection = loaderById(Collection);

/** The plant's collection, if both let it be seen. */
async function collectionShowing(ctx: Context, plant: Plant): Promise<Collection | undefined> {
  const collection = plant.isPublic ? await loadCollection(ctx, plant.collectionId) : undefined;
  return collection?.isPrivate ? undefined : collection;
}

async function publicPartOf(ctx: Context, plant: Plant, codeId: string): Promise<PublicPlant | undefined> {
  const collection = await collectionShowing(ctx, plant);
  if (!collection) return undefined;
  const [variety, source, badges, cover] = await Promise.all([
    loadVariety(ctx, plant.plantVarietyId),
    loadSource(ctx, plant.sourceId),
    badgesOfPlant(ctx, plant),
    loadCoverPhoto(ctx, plant.id),
  ]);
  const { name, publicId, hasPublicPage } = collection;
  return {
    displayName: plant.displayName,
    plantedDate: plant.plantedDate,
    publicNote: plant.publicNote,
    variety: variety ?? null,
    sourceName: nameOnShow(source),
    badges,
    isGift: false,
    garden: hasPublicPage ? { name, publicId } : null,
    coverPhoto: cover ? { url: `${codeUrl(ctx, 'plant', codeId)}/photo` } : null,
  };
}

async function offerOf(ctx: Context, gift: Gift): Promise<PublicPlant> {
  return {
    displayName: gift.displayName,
    plantedDate: null,
    publicNote: null,
    variety: (await loadVariety(ctx, gift.plantVarietyId)) ?? null,
    sourceName: nameOnShow(gift.source),
    badges: await badgesOfPlant(ctx, gift),
    isGift: true,
    garden: null,
    coverPhoto: null,
  };
}

export const lookUpPlant = operation({ access: 'anyone' }, (ctx, text: string): Promise<Lookup<PublicPlant>> =>
  lookUp(ctx, text, 'Plant', async (code) => {
    const plant = await loadPlant(ctx, code.plantId);
    if (plant) return { shown: await publicPartOf(ctx, plant, code.id), appPath: `/plants/${plant.id}` };
    if (!code.attachedAt) return { shown: undefined, appPath: `/codes/${code.id}` };
    const gift = await findOpenGift(ctx, code.id);
    return { shown: gift ? await offerOf(ctx, gift) : undefined, appPath: undefined };
  }),
);

export const lookUpCoverPhoto = operation({ access: 'anyone' }, async (ctx, text: string): Promise<Photo> => {
  const { shown } = await lookUp(ctx, text, 'Photo', async (code) => {
    const plant = await loadPlant(ctx, code.plantId);
    const isShown = plant && (await collectionShowing(ctx, plant));
    return { shown: isShown ? await loadCoverPhoto(ctx, plant.id) : undefined, appPath: undefined };
  });
  if (!shown) throw notFound('Photo');
  return shown;
});

export const lookUpSource = operation({ access: 'anyone' }, (ctx, text: string): Promise<Lookup<PublicSource>> =>
  lookUp(ctx, text, 'Plant source', async (code) => {
    const source = await loadSource(ctx, code.sourceId);
    return {
      shown: source && { name: source.name, type: source.type, website: source.website },
      appPath: source && `/plants?sourceId=${source.id}`,
    };
  }),
);

export const lookUpGift = operation({ access: 'anyone' }, async (ctx, text: string): Promise<PublicPlant> => {
  const { shown } = await lookUpPlant(ctx, text);
  if (!shown?.isGift) throw notFound('Plant');
  return shown;
});
