import { daysBetween } from '../../contract/days';
import { ENGLISH } from '../../contract/languages';
import { msg } from '../../contract/message';
import { planYear, proposeDays, shifted, usualQuantity } from '../../contract/plan';
import { cropNameOf } from '../../contract/seeds';
import { requireLinks } from '../../platform/access';
import { type AccountContext, todayOf } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { takeTurn } from '../../platform/database/transaction';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { fetchRecordPage, type Page } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { collectionOf } from '../collections/collection.service';
import { cropsOf, NO_CROP_VALUES } from '../crops/crop-store';
import { ownedLocations } from '../locations/location.service';
import { loadPlant, ownedPlants } from '../plants/plant-store';
import { IdsInput } from '../schedules/schedule.inputs';
import { calledOf, commonNameIn } from '../taxonomy/local-names';
import { loadVariety, varietyLink } from '../taxonomy/taxon-store';
import {
  insertPlannedSowings,
  ownedPlannedSowings,
  PLAN_ORDER,
  type PlannedDraft,
  plannedSowingsOf,
  savePlannedSowing,
} from './plan-store';
import {
  type NewPlannedSowingInput,
  PlanSowingsInput,
  PlanYearArgs,
  PlanYearInput,
  RepeatSowingInput,
  UpdatePlannedSowingInput,
} from './plan.inputs';
import { PlannedSowing } from './planned-sowing.entity';

export const LOADING = { failure: msg('Failed to load the plan') } as const;
export const SAVING = { writes: true, failure: msg('Failed to save the plan') } as const;

type Links = Pick<NewPlannedSowingInput, 'packetId' | 'plantVarietyId' | 'locationId'>;

const requirePlanLinks = (ctx: AccountContext, collectionId: string, links: Links): Promise<void> =>
  requireLinks(ctx, [
    ownedPlants.link(links.packetId, collectionId),
    varietyLink(ctx, links.plantVarietyId),
    ownedLocations.link(links.locationId, collectionId),
  ]);

export const listPlannedSowings = operation(
  { ...LOADING, access: 'VIEWER', input: PlanYearArgs },
  async (ctx, args: PlanYearArgs): Promise<Page<PlannedSowing>> => {
    const year = planYear(await collectionOf(ctx), args.year);
    const where = sql`collection_id = ${ctx.collectionId} AND sow_on <= ${year.to}
      AND greatest(sow_on, plant_out_on, harvest_from, harvest_to, sown_on, planted_out_on, harvest_began_on) >= ${year.from}`;
    return fetchRecordPage(ctx, PlannedSowing, { where, orderBy: PLAN_ORDER }, args);
  },
);

export const getPlannedSowing = operation({ ...LOADING, access: 'account' }, (ctx, id: string) =>
  ownedPlannedSowings.asked(ctx, id),
);

/** Gives it the name and variety of its packet, where it has none of its own. */
async function named(
  ctx: AccountContext,
  wanted: NewPlannedSowingInput,
): Promise<Pick<PlannedDraft, 'name' | 'plantVarietyId'>> {
  const packet = await loadPlant(ctx, wanted.packetId?.toLowerCase());
  const variety = await loadVariety(ctx, wanted.plantVarietyId?.toLowerCase() ?? packet?.plantVarietyId);
  const name =
    wanted.name ??
    (packet && cropNameOf(packet.displayName)) ??
    (variety && commonNameIn(ctx.appLanguage ?? ENGLISH, calledOf(variety)));
  if (!name) throw invalid('name', msg('A planned sowing needs a packet, a variety or a name'));
  return { name, plantVarietyId: variety?.id ?? null };
}

export const planSowings = operation(
  { ...SAVING, access: 'EDITOR', input: PlanSowingsInput },
  async (ctx, { sowings, from }: PlanSowingsInput): Promise<PlannedSowing[]> => {
    const { collectionId } = ctx;
    for (const each of sowings) await requirePlanLinks(ctx, collectionId, each);
    const climate = await collectionOf(ctx);
    const wanted = await Promise.all(sowings.map(async (each) => ({ ...each, ...(await named(ctx, each)) })));
    const crops = await cropsOf(
      ctx,
      collectionId,
      wanted.map(({ plantVarietyId }) => plantVarietyId),
    );
    const drafts = wanted.map((each): PlannedDraft => {
      const { name, plantVarietyId, packetId, locationId, note = null } = each;
      const crop = crops.get(plantVarietyId ?? '') ?? NO_CROP_VALUES;
      return {
        ...proposeDays(crop, climate, from ?? todayOf(ctx), each),
        collectionId,
        name,
        plantVarietyId,
        note,
        packetId: packetId?.toLowerCase() ?? null,
        locationId: locationId?.toLowerCase() ?? null,
        quantity: each.quantity ?? usualQuantity(crop),
        lastFrost: climate.lastFrost,
        firstFrost: climate.firstFrost,
      };
    });
    return insertPlannedSowings(ctx, drafts);
  },
);

export const updatePlannedSowing = operation(
  { ...SAVING, access: 'account', input: UpdatePlannedSowingInput },
  async (ctx, id: string, input: UpdatePlannedSowingInput): Promise<PlannedSowing> => {
    const sowing = await ownedPlannedSowings.one(ctx, id, 'EDITOR');
    await requirePlanLinks(ctx, sowing.collectionId, input);
    // A day that is chosen afresh overrules a snooze.
    if (input.sowOn ?? input.plantOutOn ?? input.harvestFrom) sowing.snoozedUntil = null;
    return savePlannedSowing(ctx, Object.assign(sowing, input));
  },
);

export const deletePlannedSowings = operation(
  { ...SAVING, access: 'account', input: IdsInput },
  async (ctx, input: IdsInput): Promise<string[]> => {
    const ids = (await ownedPlannedSowings.all(ctx, input.ids, 'EDITOR')).map(({ id }) => id);
    await moveToBin(ctx, PlannedSowing, ids);
    return ids;
  },
);

/** Passes over those that are there already, so that two members who both ask get one set. */
async function insertMissing(
  ctx: AccountContext,
  collectionId: string,
  drafts: PlannedDraft[],
): Promise<PlannedSowing[]> {
  await takeTurn(ctx, `plan ${collectionId}`);
  const keyOf = ({ name, sowOn, locationId }: PlannedDraft): string => `${sowOn} ${locationId} ${name}`;
  const there = await plannedSowingsOf(ctx, collectionId, sql`sow_on = ANY(${drafts.map(({ sowOn }) => sowOn)})`);
  const taken = new Set(there.map(keyOf));
  return insertPlannedSowings(
    ctx,
    drafts.filter((draft) => !taken.has(keyOf(draft))),
  );
}

export const repeatPlannedSowing = operation(
  { ...SAVING, access: 'account', input: RepeatSowingInput },
  async (ctx, id: string, { everyWeeks, times }: RepeatSowingInput): Promise<PlannedSowing[]> => {
    const first = await ownedPlannedSowings.one(ctx, id, 'EDITOR');
    const drafts = Array.from({ length: times }, (_, at) => ({
      ...first,
      ...shifted(first, (at + 1) * everyWeeks * 7),
    }));
    return insertMissing(ctx, first.collectionId, drafts);
  },
);

export const copyLastYearsPlan = operation(
  { ...SAVING, access: 'EDITOR', input: PlanYearInput },
  async (ctx, { year }: PlanYearInput): Promise<PlannedSowing[]> => {
    const { from, to } = planYear(await collectionOf(ctx), year - 1);
    const earlier = await plannedSowingsOf(
      ctx,
      ctx.collectionId,
      sql`sow_on BETWEEN ${from} AND ${to} AND NOT is_dropped`,
    );
    const drafts = earlier.map((sowing) => {
      const aYearOn = `${parseInt(sowing.sowOn) + 1}${sowing.sowOn.slice(4)}`.replace('-02-29', '-03-01');
      return { ...sowing, ...shifted(sowing, daysBetween(sowing.sowOn, aYearOn)) };
    });
    return insertMissing(ctx, ctx.collectionId, drafts);
  },
);
