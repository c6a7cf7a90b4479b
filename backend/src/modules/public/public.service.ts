import type { Context } from '../../platform/context';
import { notFound } from '../../platform/errors';
import { operation } from '../../platform/operation';
import type { Allowance, Limit } from '../../platform/rate-limit';
import type { Badge } from '../badges/badge.entity';
import { badgesOfPlant } from '../badges/plant-badges';
import type { QrCode } from '../codes/qr-code.entity';
import { findCode } from '../codes/qr-code.service';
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

/** Unknown, deleted and switched off look alike, and count alike against guessing. */
async function lookUp<T>(
  ctx: Context,
  text: string,
  what: string,
  read: (code: QrCode) => Promise<Omit<Lookup<T>, 'qrCodeId'>>,
): Promise<Lookup<T>> {
  const allowance: Allowance = [UNKNOWN_CODES, ctx.clientAddress];
  const code = await findCode(ctx, text);
  const isMember = code?.collectionId != null && ctx.viewer?.roles.has(code.collectionId) === true;
  if (!isMember) await ctx.limiter.check(allowance);

  const found = code && (await read(code));
  const appPath = isMember ? found?.appPath : undefined;
  if (code && (found?.shown ?? appPath)) return { qrCodeId: code.id, shown: found?.shown, appPath };
  await ctx.limiter.spend(allowance);
  throw notFound(what);
}

async function publicPartOf(ctx: Context, plant: Plant): Promise<PublicPlant> {
  const [variety, source, badges] = await Promise.all([
    loadVariety(ctx, plant.plantVarietyId),
    loadSource(ctx, plant.sourceId),
    badgesOfPlant(ctx, plant),
  ]);
  return {
    displayName: plant.displayName,
    plantedDate: plant.plantedDate,
    publicNote: plant.publicNote,
    variety: variety ?? null,
    // A personal collection is usually named after a person.
    sourceName: source && source.type !== 'PERSONAL_COLLECTION' ? source.name : null,
    badges,
  };
}

export const lookUpPlant = operation({ access: 'anyone' }, (ctx, text: string): Promise<Lookup<PublicPlant>> =>
  lookUp(ctx, text, 'Plant', async (code) => {
    const plant = await loadPlant(ctx, code.plantId);
    if (!plant) return { shown: undefined, appPath: code.attachedAt ? undefined : `/codes/${code.id}` };
    return { shown: plant.isPublic ? await publicPartOf(ctx, plant) : undefined, appPath: `/plants/${plant.id}` };
  }),
);

export const lookUpSource = operation({ access: 'anyone' }, (ctx, text: string): Promise<Lookup<PublicSource>> =>
  lookUp(ctx, text, 'Plant source', async (code) => {
    const source = await loadSource(ctx, code.sourceId);
    return {
      shown: source && { name: source.name, type: source.type, website: source.website },
      appPath: source && `/plants?sourceId=${source.id}`,
    };
  }),
);
