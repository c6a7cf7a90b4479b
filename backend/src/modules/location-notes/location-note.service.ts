import { msg } from '../../contract/message';
import { ownedRecords, requireLinks, requireRole } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { allOf, sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { containsWords, fetchRecordPage, type Page } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { refuseFuture } from '../journal/journal.service';
import { whereWithin } from '../locations/location-tree';
import { ownedLocations } from '../locations/location.service';
import { insertLocationNotes } from './location-note-store';
import { LocationNote } from './location-note.entity';
import { CreateLocationNoteInput, LocationNoteArgs, UpdateLocationNoteInput } from './location-note.inputs';

const ownedNotes = ownedRecords(LocationNote, msg('Note not found'));

const SAVING = { writes: true, failure: msg('Failed to save the note') } as const;

/** A carer may change or take back only their own. */
async function noteToChange(ctx: AccountContext, id: string): Promise<LocationNote> {
  const note = await ownedNotes.one(ctx, id, 'CARER');
  if (note.authorId !== ctx.viewer.userId) requireRole(ctx, note.collectionId, 'EDITOR');
  return note;
}

export const listLocationNotes = operation(
  { access: 'VIEWER', input: LocationNoteArgs, failure: msg('Failed to load the notes') },
  (ctx, args: LocationNoteArgs): Promise<Page<LocationNote>> => {
    const { locationId, search, from, to } = args;
    const where = allOf([
      sql`collection_id = ${ctx.collectionId}`,
      whereWithin(locationId),
      search && containsWords(sql`fold_words(note)`, search),
      from && sql`date >= ${from}`,
      to && sql`date <= ${to}`,
    ]);
    const orderBy = sql`date DESC, created_at DESC, id`;
    return fetchRecordPage(ctx, LocationNote, { where, orderBy }, args);
  },
);

export const createLocationNote = operation(
  { ...SAVING, access: 'CARER', input: CreateLocationNoteInput },
  async (ctx, { note, locationId, date }: CreateLocationNoteInput): Promise<LocationNote> => {
    refuseFuture(ctx, date);
    const location = locationId ? await ownedLocations.within(ctx, locationId, ctx.collectionId) : undefined;
    const draft = { note, locationId: location?.id, date: date ?? undefined };
    return sole(await insertLocationNotes(ctx, ctx.collectionId, [draft]));
  },
);

export const updateLocationNote = operation(
  { ...SAVING, access: 'account', input: UpdateLocationNoteInput },
  async (ctx, id: string, changes: UpdateLocationNoteInput): Promise<LocationNote> => {
    const note = await noteToChange(ctx, id);
    if (changes.date !== note.date) refuseFuture(ctx, changes.date);
    await requireLinks(ctx, [ownedLocations.link(changes.locationId, note.collectionId)]);
    return ctx.db.save(LocationNote, Object.assign(note, changes));
  },
);

export const deleteLocationNote = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the note') },
  async (ctx, id: string): Promise<string> => {
    const note = await noteToChange(ctx, id);
    await moveToBin(ctx, LocationNote, [note.id]);
    return note.id;
  },
);
