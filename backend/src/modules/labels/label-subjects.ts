import { type BotanicalName, nameOfVariety } from '../../contract/botanical-name';
import type { NamedValue } from '../../contract/fields';
import { ENGLISH } from '../../contract/languages';
import { type Message, msg } from '../../contract/message';
import { SOURCE_TYPE_LABELS } from '../../contract/vocabulary';
import { inOwnCollections, isUuid } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { AppError, invalid } from '../../platform/errors';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { loadPlantCodeId, loadSourceCodeId } from '../codes/qr-code.service';
import { ownedGifts } from '../gifts/gift.service';
import { ownedSources, shareSource } from '../sources/source.service';
import { commonNameIn } from '../taxonomy/local-names';
import { loadVariety } from '../taxonomy/taxon-store';
import { issueBlankCodes } from './blank-code.service';
import type { Wanted } from './label-run';

/** All that a label could say about a plant or source. A blank has only its code. */
export interface Subject {
  kind: Wanted['kind'];
  codeId: string;
  name?: string;
  botanicalName?: BotanicalName;
  commonName?: string | null;
  family?: string | null;
  number?: string;
  /** A day, or a partial date. */
  plantedDate?: string | null;
  extraFields?: NamedValue[];
  location?: string | null;
  source?: string | null;
  publicNote?: string | null;
  /** Of a source, its type; of a gift, what to do with it. */
  description?: Message;
}

interface PlantRow extends Omit<Subject, 'kind' | 'codeId' | 'botanicalName'> {
  id: string;
  genus: string | null;
  species: string | null;
  subspecies: string | null;
  cultivar: string | null;
}

/** Stands in a preview for a code that printing will make. It holds an L, so it is nobody's id. */
const SAMPLE_CODE = 'SAMPLESAMPLE0000';

const BATCH_SIZE = 200;

const idsOf = (wanted: readonly Wanted[], kind: Wanted['kind']): string[] => [
  ...new Set(wanted.filter((label) => label.kind === kind).map((label) => label.id)),
];

async function readPlants(ctx: AccountContext, ids: string[]): Promise<Map<string, Subject>> {
  const subjects = new Map<string, Subject>();
  for (const batch of batchesOf(ids.filter(isUuid), BATCH_SIZE)) {
    await giveWay();
    const plants = await rows<PlantRow>(
      ctx,
      sql`SELECT plant.id, plant.display_name AS name, plant.number, plant.public_note, plant.extra_fields,
                 coalesce(plant.planted_date::text, plant.planted_about) AS planted_date,
                 variety.primary_common_name AS common_name, variety.subspecies, variety.cultivar_name AS cultivar, species.name AS species,
                 genus.name AS genus, genus.family, location.name AS location, source.name AS source
          FROM plant
          LEFT JOIN plant_variety variety ON variety.id = plant.plant_variety_id
          LEFT JOIN species ON species.id = variety.species_id
          LEFT JOIN genus ON genus.id = species.genus_id
          LEFT JOIN location ON location.id = plant.location_id
          LEFT JOIN plant_source source ON source.id = plant.source_id
          WHERE plant.id = ANY(${batch}) AND ${inOwnCollections(ctx, sql`plant.collection_id`)}`,
    );
    const codeIds = await Promise.all(plants.map((plant) => loadPlantCodeId(ctx, plant.id)));
    for (const [
      index,
      { id, genus, species, subspecies, cultivar, commonName: english, ...facts },
    ] of plants.entries()) {
      const codeId = codeIds[index];
      if (!codeId) continue;
      const botanicalName = genus && species ? { genus, species, subspecies, cultivar } : undefined;
      const commonName =
        genus && english && commonNameIn(ctx.appLanguage ?? ENGLISH, { genus, cultivar, commonName: english });
      subjects.set(id, { kind: 'plant', codeId, botanicalName, commonName, ...facts });
    }
  }
  const missing = ids.filter((id) => !subjects.has(id));
  if (missing.length === 0) return subjects;
  const fields = missing.map((id) => ({ path: 'plantIds', message: msg('No plant has the id {id}', { id }) }));
  throw new AppError('NOT_FOUND', msg('Plant not found'), { fields });
}

async function readSources(ctx: AccountContext, ids: string[]): Promise<Map<string, Subject>> {
  const sources = ids.length > 0 ? await ownedSources.all(ctx, ids, 'VIEWER') : [];
  const codeIds = await Promise.all(sources.map((source) => loadSourceCodeId(ctx, source.id)));
  return new Map(
    sources.map(({ id, name, type }, index) => [
      id,
      { kind: 'source', codeId: codeIds[index] ?? SAMPLE_CODE, name, description: SOURCE_TYPE_LABELS[type] },
    ]),
  );
}

/** For editors only, since whoever has the code can claim the gift. */
async function readGifts(ctx: AccountContext, ids: string[]): Promise<Map<string, Subject>> {
  const gifts = ids.length > 0 ? await ownedGifts.all(ctx, ids, 'EDITOR') : [];
  if (gifts.some((gift) => gift.claimedAt)) throw invalid('giftIds', msg('This gift has already been claimed'));
  const varieties = await Promise.all(gifts.map((gift) => loadVariety(ctx, gift.plantVarietyId)));
  return new Map(
    gifts.map(({ id, qrCodeId, displayName }, index) => {
      const botanicalName = varieties[index] && nameOfVariety(varieties[index]);
      return [
        id,
        { kind: 'gift', codeId: qrCodeId, name: displayName, botanicalName, description: msg('A gift: scan me') },
      ];
    }),
  );
}

/** Looks up each label and changes nothing. Copies share one subject. */
export async function readSubjects(ctx: AccountContext, wanted: readonly Wanted[]): Promise<Subject[]> {
  const found = {
    plant: await readPlants(ctx, idsOf(wanted, 'plant')),
    source: await readSources(ctx, idsOf(wanted, 'source')),
    gift: await readGifts(ctx, idsOf(wanted, 'gift')),
  };
  return wanted.flatMap(({ kind, id }) =>
    kind === 'blank' ? { kind, codeId: SAMPLE_CODE } : (found[kind].get(id) ?? []),
  );
}

/** Looks up each label, and only when all are found makes the codes that are still needed. */
export async function prepareSubjects(ctx: AccountContext, wanted: readonly Wanted[]): Promise<Subject[]> {
  if (wanted.length === 0) throw invalid('plantIds', msg('Choose at least one plant, source or blank label'));
  const subjects = await readSubjects(ctx, wanted);

  const blanks = subjects.filter((subject) => subject.kind === 'blank');
  const blankCodes = blanks.length > 0 ? await issueBlankCodes(ctx, blanks.length) : [];
  for (const [index, subject] of subjects.entries()) {
    const id = wanted[index]?.id;
    if (subject.codeId !== SAMPLE_CODE) continue;
    if (id) await giveWay().then(() => shareSource(ctx, id));
    const codeId = id ? await loadSourceCodeId(ctx, id) : blankCodes.pop();
    if (!codeId) throw new Error('A label has no code');
    subject.codeId = codeId;
  }
  return subjects;
}
