import { randomUUID } from 'node:crypto';
import type { CollectionContext } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { Attachment } from '../attachments/attachment.entity';
import { insertChores } from '../chores/chore-store';
import type { Places } from '../imports/places';
import type { Stored } from '../imports/store-files';
import { type EntryDraft, insertEntries } from '../journal/journal-store';
import { insertLocationNotes } from '../location-notes/location-note-store';
import { Photo } from '../photos/photo.entity';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { type Lacking, storedKeyOf } from './lacking';
import { noonOf } from './noon';
import type { Document, Picture } from './records';

const ENTRIES_AT_ONCE = 1000;

export type StoredFiles = Array<Stored<Picture | Document>>;
type LocationId = (name: string | undefined) => string | null;

/** Records of one day are shown in the order in which they were written, so each gets a moment of its own. */
function momentsFor(ctx: CollectionContext, count: number): () => Date {
  let time = ctx.now().getTime() - count;
  return () => new Date(time++);
}

/** A backup does not say who did a thing, so nothing has an author. */
async function writeJournals(ctx: CollectionContext, { plants }: Lacking, locationId: LocationId): Promise<void> {
  const { collectionId } = ctx;
  const entries = [...plants].flatMap(([plantId, plant]) => plant.entries.map((entry) => ({ plantId, entry })));
  const moment = momentsFor(ctx, entries.length);
  for (const batch of batchesOf(entries, ENTRIES_AT_ONCE)) {
    await giveWay();
    const drafts = batch.map(({ plantId, entry: { kind, date, note, changedFrom, changedTo } }): EntryDraft => ({
      collectionId,
      plantId,
      kind,
      date,
      note: note || null,
      changedFrom: changedFrom ?? null,
      changedTo: changedTo ?? null,
      fromLocationId: kind === 'MOVE' ? locationId(changedFrom) : null,
      authorId: null,
      createdAt: moment(),
    }));
    await insertEntries(ctx, drafts);
  }
}

async function writeAilments(ctx: CollectionContext, { plants }: Lacking): Promise<void> {
  const { collectionId } = ctx;
  const problems = [...plants].flatMap(([plantId, { ailments }]) =>
    ailments.map((ailment) => ({ ...ailment, id: randomUUID(), collectionId, plantId, createdAt: ctx.now() })),
  );
  await insertAll(ctx, Problem, problems);
  await insertAll(
    ctx,
    AffectedPlant,
    problems.map(({ id, plantId }) => ({ collectionId, problemId: id, plantId })),
  );
}

async function writeFiles(
  ctx: CollectionContext,
  lacking: Lacking,
  files: StoredFiles,
  locationId: LocationId,
): Promise<void> {
  const stored = new Map(files.map((file) => [file.packed, file]));
  const moment = momentsFor(ctx, files.length);
  function rowsOf<Own extends object>(file: Picture | Document, own: Own): Array<Own & { id: string }> {
    const found = stored.get(file);
    return found ? [{ ...own, ...found.columns, id: found.storedAs, collectionId: ctx.collectionId }] : [];
  }
  function photosOf(picture: Picture, owner: Partial<Photo>): Array<Partial<Photo>> {
    const { takenOn, caption, isCover = false } = picture;
    return rowsOf(picture, { ...owner, takenOn, caption: caption || null, isCover, createdAt: moment() });
  }

  const plants = [...lacking.plants];
  await insertAll(ctx, Photo, [
    ...plants.flatMap(([plantId, { pictures }]) => pictures.flatMap((picture) => photosOf(picture, { plantId }))),
    ...lacking.pictures.flatMap((picture) =>
      photosOf(picture, {
        showsGround: true,
        locationId: locationId(picture.location),
        clientKey: storedKeyOf(picture),
      }),
    ),
  ]);
  const attachments = plants.flatMap(([plantId, { documents }]) =>
    documents.flatMap((each) =>
      rowsOf(each, { plantId, name: each.name, extension: each.extension, createdAt: noonOf(ctx, each.addedOn) }),
    ),
  );
  await insertAll(ctx, Attachment, attachments);
}

/** Writes everything but the plants, their fields and the locations, which are in by now. */
export async function writeLacking(
  ctx: CollectionContext,
  lacking: Lacking,
  files: StoredFiles,
  places: Places,
): Promise<void> {
  const locationId: LocationId = (name) => places.locationOfPath(name ? [name] : []);
  await writeJournals(ctx, lacking, locationId);
  await writeAilments(ctx, lacking);
  await writeFiles(ctx, lacking, files, locationId);
  const moment = momentsFor(ctx, lacking.notes.length);
  const notes = lacking.notes.map((each) => ({
    ...each,
    archiveKey: storedKeyOf(each),
    locationId: locationId(each.location),
    authorId: null,
    createdAt: moment(),
  }));
  await insertLocationNotes(ctx, ctx.collectionId, notes);
  const chores = lacking.tasks.map((task) => ({ ...task, archiveKey: storedKeyOf(task), note: task.note || null }));
  await insertChores(ctx, ctx.collectionId, chores);
}
