import type { NamedValue } from '../../contract/fields';
import { type Message, msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { firstRow, prepared, sql } from '../../platform/database/sql';
import { notFound } from '../../platform/errors';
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
import type { Plant } from '../plants/plant.entity';
import type { PlantSource } from '../sources/source.entity';
import { loadSource } from '../sources/source.service';
import { loadVariety } from '../taxonomy/taxon-store';
import type { PlantVariety } from '../taxonomy/variety.entity';

/** All that a visitor may know of a plant. Pages and answers are built from this, never from the plant itself. */
export interface PublicPlant extends Pick<Plant, 'displayName' | 'plantedDate' | 'plantedAbout' | 'publicNote'> {
  /** The values of the fields that are marked public. */
  fields: NamedValue[];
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

/**
 * Unknown, deleted and switched off look alike. Only an id that was never issued counts as a guess: a phone's camera
 * sends no token, so a gardener who scans their own blanks comes as a stranger.
 */
async function lookUp<T>(
  ctx: Context,
  text: string,
  missing: Message,
  read: (code: QrCode) => Promise<Omit<Lookup<T>, 'qrCodeId'>>,
): Promise<Lookup<T>> {
  const allowance = guessesOf(ctx);
  const code = await findCode(ctx, text);
  const isMember = code?.collectionId != null && ctx.viewer?.roles.has(code.collectionId) === true;
  if (!isMember) await ctx.limiter.check(allowance);

  const found = code && (await read(code));
  const appPath = isMember ? found?.appPath : undefined;
  if (code && (found?.shown ?? appPath)) return { qrCodeId: code.id, shown: found?.shown, appPath };
  if (!code) await ctx.limiter.spend(allowance);
  throw notFound(missing);
}

/** A personal collection is usually named after a person. */
const nameOnShow = (source: PublicSource | null | undefined): string | null =>
  source && source.type !== 'PERSONAL_COLLECTION' ? source.name : null;

interface Exhibit extends Pick<
  Plant,
  'displayName' | 'plantedDate' | 'plantedAbout' | 'publicNote' | 'plantVarietyId'
> {
  fields: NamedValue[] | null;
  source: PublicSource | null;
  garden: PublicPlant['garden'];
  hasPhoto: boolean;
}

/** A plant, if both it and its collection let it be seen. One statement, since every scan asks for it. */
function exhibitOf(ctx: Context, plantId: string | null): Promise<Exhibit | undefined> {
  return firstRow(
    ctx,
    prepared(sql`SELECT display_name, planted_date, planted_about, public_note, plant_variety_id,
        (SELECT json_agg(json_build_object('name', field.name, 'value', text) ORDER BY position)
         FROM field_value JOIN field ON field.id = field_id WHERE plant_id = plant.id AND field.is_public) AS fields,
        (SELECT json_build_object('name', name, 'type', type, 'website', website)
         FROM plant_source WHERE id = plant.source_id) AS source,
        CASE WHEN has_public_page THEN json_build_object('name', collection.name, 'publicId', public_id) END AS garden,
        EXISTS (SELECT FROM photo WHERE plant_id = plant.id) AS has_photo
      FROM plant JOIN collection ON collection.id = plant.collection_id
      WHERE plant.id = ${plantId} AND plant.is_public AND NOT collection.is_private`),
  );
}

async function publicPartOf(ctx: Context, code: QrCode): Promise<PublicPlant | undefined> {
  const plant = await exhibitOf(ctx, code.plantId);
  if (!plant) return undefined;
  const [variety, badges] = await Promise.all([loadVariety(ctx, plant.plantVarietyId), badgesOfPlant(ctx, plant)]);
  return {
    displayName: plant.displayName,
    plantedDate: plant.plantedDate,
    plantedAbout: plant.plantedAbout,
    fields: plant.fields ?? [],
    publicNote: plant.publicNote,
    variety: variety ?? null,
    sourceName: nameOnShow(plant.source),
    badges,
    isGift: false,
    garden: plant.garden,
    coverPhoto: plant.hasPhoto ? { url: `${codeUrl(ctx, 'plant', code.id)}/photo` } : null,
  };
}

async function offerOf(ctx: Context, gift: Gift): Promise<PublicPlant> {
  return {
    displayName: gift.displayName,
    plantedDate: null,
    plantedAbout: null,
    fields: [],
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
  lookUp(ctx, text, msg('Plant not found'), async (code) => {
    if (code.plantId) return { shown: await publicPartOf(ctx, code), appPath: `/plants/${code.plantId}` };
    if (!code.attachedAt) return { shown: undefined, appPath: `/codes/${code.id}` };
    const gift = await findOpenGift(ctx, code.id);
    return { shown: gift && (await offerOf(ctx, gift)), appPath: gift && `/gifts/${code.id}` };
  }),
);

export const lookUpCoverPhoto = operation({ access: 'anyone' }, async (ctx, text: string): Promise<Photo> => {
  const { shown } = await lookUp(ctx, text, msg('Photo not found'), async (code) => {
    const isShown = await exhibitOf(ctx, code.plantId);
    return { shown: isShown ? await loadCoverPhoto(ctx, code.plantId) : undefined, appPath: undefined };
  });
  if (!shown) throw notFound(msg('Photo not found'));
  return shown;
});

export const lookUpSource = operation({ access: 'anyone' }, (ctx, text: string): Promise<Lookup<PublicSource>> =>
  lookUp(ctx, text, msg('Plant source not found'), async (code) => {
    const source = await loadSource(ctx, code.sourceId);
    const isShown = source && (await ctx.db.existsBy(Collection, { id: source.collectionId, isPrivate: false }));
    return {
      shown: isShown ? { name: source.name, type: source.type, website: source.website } : undefined,
      appPath: source && `/plants?sourceId=${source.id}`,
    };
  }),
);

/** Where a gift comes from is set only for the members of that collection. */
export type Offer = PublicPlant & { plantId: string | null; collectionId: string | null };

export const lookUpGift = operation({ access: 'anyone' }, async (ctx, text: string): Promise<Offer> => {
  const { qrCodeId, shown, appPath } = await lookUpPlant(ctx, text);
  if (!shown?.isGift) throw notFound(msg('Plant not found'));
  const own = appPath ? await findOpenGift(ctx, qrCodeId) : undefined;
  return { ...shown, plantId: own?.plantId ?? null, collectionId: own?.collectionId ?? null };
});
