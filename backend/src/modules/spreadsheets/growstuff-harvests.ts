// A row of Growstuff's harvests.csv names its crop and its day, but not its planting.
import { careChecks } from '../../contract/care';
import type { Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { MAX_COUNT } from '../../contract/limits';
import { foldText } from '../../contract/text';
import { readTypedDay } from '../../contract/typed-days';
import type { CollectionContext } from '../../platform/context';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import type { Plan } from '../imports/plan';
import type { FileRecord } from '../imports/write';
import { type EntryDraft, insertEntries } from '../journal/journal-store';
import { isGrowstuff } from './growstuff';

type Harvest = Pick<EntryDraft, 'amount' | 'unit' | 'note'> & { date: Day };

interface Planting {
  id: string;
  displayName: string;
  plantedDate: Day | null;
  finished: string | null;
}

function harvestIn(cell: (heading: string) => string, today: Day): Harvest | undefined {
  const date = readTypedDay(cell('Date harvested'), undefined);
  if (!date || date > today) return undefined;
  const [weight, count] = [Number(cell('Si weight')), cell('Unit') === 'individual' ? Number(cell('Quantity')) : 0];
  const [amount, unit] = weight > 0 ? [weight, 'KG' as const] : [count, 'COUNT' as const];
  const size = amount > 0 && amount <= MAX_COUNT.quantity ? { amount, unit } : {};
  const picked = ['Quantity', 'Unit', 'Plant part name'].map(cell).filter(Boolean).join(' ');
  return { date, ...size, note: [picked, cell('Description')].filter(Boolean).join('\n') || null };
}

/** The plants that came from plantings.csv, by their crops. */
async function loadPlantings(ctx: CollectionContext): Promise<Map<string, Planting[]>> {
  const extra = (name: string): Sql =>
    sql`(SELECT min(field->>'value') FROM jsonb_array_elements(extra_fields) AS field WHERE field->>'name' = ${name})`;
  const plantings = await rows<Planting>(
    ctx,
    sql`SELECT id, display_name, planted_date, ${extra('Date finished')} AS finished FROM plant
      WHERE collection_id = ${ctx.collectionId} AND ${extra('Growstuff url')} LIKE '%/plantings/%'`,
  );
  return groupBy(plantings, ({ displayName }) => foldText(displayName));
}

const stoodOn = (date: Day, { plantedDate, finished }: Planting): boolean =>
  (plantedDate ?? date) <= date && date <= (readTypedDay(finished ?? '', undefined) ?? date);

const keyOf = ({ plantId, date, amount, note }: Partial<EntryDraft>): string =>
  JSON.stringify([plantId, date, amount ?? null, note]);

/** Logs each harvest for the one planting of its crop that stood on its day, or else for the plant that its row adds. */
export async function withHarvests(ctx: CollectionContext, plan: Plan, file: FileRecord, today: Day): Promise<Plan> {
  const { headings = [], cellsOf } = file;
  if (!isGrowstuff(headings) || !headings.includes('Date harvested')) return plan;
  const { collectionId } = ctx;
  const plantings = await loadPlantings(ctx);
  const stored = sql`SELECT plant_id, date, amount, note FROM journal_entry WHERE collection_id = ${collectionId} AND kind = 'HARVEST'`;
  const logged = groupBy(await rows<EntryDraft>(ctx, stored), keyOf);

  const additions: Plan['additions'] = [];
  const completions = new Map<string, string>();
  const entries: EntryDraft[] = [];
  await paced(plan.additions, (addition) => {
    const cells = cellsOf?.(addition.incoming.row ?? 0) ?? [];
    const cell = (heading: string): string => cells[headings.indexOf(heading)] ?? '';
    const harvest = harvestIn(cell, today);
    // A note that is too long for the journal is kept whole by a plant of its own.
    const fits = harvest && !careChecks.entryNote(harvest.note ?? '');
    const standing = fits
      ? plantings.get(foldText(cell('Crop name')))?.filter((each) => stoodOn(harvest.date, each))
      : [];
    const planting = standing?.length === 1 ? standing[0] : undefined;
    if (!planting) additions.push(addition);
    if (!harvest) return;
    const entry: EntryDraft = { ...harvest, collectionId, kind: 'HARVEST', plantId: planting?.id ?? addition.id };
    if (!planting) entries.push({ ...entry, note: null });
    else if (!logged.get(keyOf(entry))?.pop()) {
      entries.push(entry);
      completions.set(addition.incoming.key, planting.id);
    }
  });
  const unchanged = plan.unchanged + plan.additions.length - additions.length;
  return { ...plan, additions, completions, unchanged, finish: async () => void (await insertEntries(ctx, entries)) };
}
