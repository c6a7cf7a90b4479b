import type { Arrivals } from '../../contract/imports';
import { msg } from '../../contract/message';
import type { CollectionContext } from '../../platform/context';
import { sayTo } from '../../platform/language';
import type { ImportOptions } from '../imports/import.inputs';
import { loadPlaces } from '../imports/places';
import { type Plan, planImport } from '../imports/plan';
import { type Previewed, previewOf } from '../imports/preview';
import { type Problem, ProblemList, type Report } from '../imports/report';
import { abandonFiles, storeFiles } from '../imports/store-files';
import { carryOut, EMPTY_REPORT } from '../imports/write';
import { latestToday } from '../plants/plant-links';
import type { Backup } from './find-backup';
import { Garden } from './garden';
import { filesOf, findLacking, type Lacking } from './lacking';
import { shortened } from './long-text';
import { namePlants } from './name-plants';
import { prepareFile } from './prepare-file';
import type { Reading } from './reading';
import type { Document, Picture } from './records';
import { type StoredFiles, writeLacking } from './write-lacking';

const LEFT_ALONE = msg(
  'Plants that came in earlier stay as they are, with their journals and photos. To take them afresh, undo that import first',
);

const LONGEST_QUOTE = 1000;

/** A message may quote a text of any length, and is stored. */
function inBrief({ message, ...where }: Problem): Problem {
  const values = Object.entries(message.values ?? {}).map(
    ([name, value]: [string, unknown]) =>
      [name, typeof value === 'string' ? shortened(value, LONGEST_QUOTE) : value] as const,
  );
  return { ...where, message: { ...message, values: Object.fromEntries(values) } };
}

async function planGarden(
  ctx: CollectionContext,
  garden: Garden,
  plants: Previewed[],
  files: StoredFiles,
): Promise<Plan & { lacking: Lacking }> {
  const places = await loadPlaces(ctx);
  for (const name of garden.locations.values()) places.locationOfPath([name]);
  const plan = await planImport(ctx, plants, places);
  const lacking = await findLacking(ctx, garden, plan);
  const groundPictures = new Set<Picture | Document>(lacking.pictures);
  const count =
    lacking.notes.length + lacking.tasks.length + files.filter(({ packed }) => groundPictures.has(packed)).length;
  if (plan.unchanged > 0) plan.problems.unshift({ row: null, column: null, message: LEFT_ALONE });
  return {
    ...plan,
    lacking,
    others: { count, taxa: [] },
    fields: () => Promise.resolve([...garden.fields.values()]),
    finish: () => writeLacking(ctx, lacking, files, places),
  };
}

function arrivalsOf(
  program: string,
  { plants, tasks, notes }: Lacking,
  files: Array<Picture | Document>,
): Arrivals | null {
  const attachments = files.filter((file) => 'extension' in file).length;
  const entries = [...plants.values()].reduce((sum, plant) => sum + plant.entries.length, 0);
  const counts = { photos: files.length - attachments, attachments, entries, tasks: tasks.length, notes: notes.length };
  return Object.values(counts).some(Boolean) ? { program, ...counts } : null;
}

/** Adds what the collection lacks of another program's backup. */
export async function moveIn(
  ctx: CollectionContext,
  { program, zip }: Backup,
  options: ImportOptions,
): Promise<Report> {
  const [report, today] = [new ProblemList(), latestToday(ctx)];
  const garden = new Garden(report, today);
  const reading: Reading = { zip, garden, report, today, say: sayTo(ctx), encoding: options.encoding ?? null };
  await program.read(reading);
  const { plants, names } = await namePlants(ctx, [...garden.plants.values()], reading);

  const files: StoredFiles = [];
  try {
    let { lacking } = await planGarden(ctx, garden, plants, []);
    if (!options.dryRun) await storeFiles(ctx, filesOf(lacking), (file, id) => prepareFile(reading, file, id), files);
    const outcome = await carryOut(ctx, options, { problems: report.all().map(inBrief) }, async (tx) => {
      // Another import may have added some of it meanwhile.
      const plan = await planGarden(tx, garden, plants, files);
      ({ lacking } = plan);
      return plan;
    });
    const stored = new Set(files.map(({ packed }) => packed));
    const arrivals = arrivalsOf(
      program.name,
      lacking,
      filesOf(lacking).filter((file) => options.dryRun === true || stored.has(file)),
    );
    return { ...EMPTY_REPORT, ...outcome, arrivals, names, encoding: reading.encoding, preview: previewOf(plants) };
  } catch (error) {
    await abandonFiles(ctx, files, error);
    throw error;
  }
}
