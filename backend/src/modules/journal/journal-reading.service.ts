import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { allOf, rows, sql, type Sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import { fetchLongPage, orderBy, type Ordering } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import { containsWords, type Page } from '../../platform/paging';
import { ownedPlants, PUBLIC_SEARCH_TEXT } from '../plants/plant-store';
import { entriesOfProblem, ownedProblems } from '../problems/problem-store';
import { totalTallied } from '../totals/counts';
import { JournalEntry } from './journal-entry.entity';
import { JournalArgs } from './journal.inputs';

const NEWEST_FIRST: Ordering = [
  ['date', 'DESC'],
  ['created_at', 'DESC'],
  ['kind', 'ASC'],
  ['id', 'ASC'],
];

/** Each word is in the note, or in the name of the plant or of its variety. */
function entriesWithWords(collectionId: string, search: string): Sql {
  const having = (word: string): Sql => sql`(plant_id IN (
      SELECT id FROM plant WHERE collection_id = ${collectionId} AND ${containsWords(PUBLIC_SEARCH_TEXT, word)})
    OR ${containsWords(sql`fold_words(note)`, word)})`;
  return allOf(foldText(search).split(' ').map(having));
}

export const listJournal = operation(
  { access: 'VIEWER', input: JournalArgs, failure: msg('Failed to fetch the journal') },
  async (ctx, args: JournalArgs): Promise<Page<JournalEntry>> => {
    const { plantId, problemId, search, kinds, from, to } = args;
    const plant = plantId ? await ownedPlants.one(ctx, plantId, 'VIEWER') : undefined;
    const problem = problemId ? await ownedProblems.one(ctx, problemId, 'VIEWER') : undefined;
    const ofKinds = (kind: Sql): Sql => allOf([kinds && kinds.length > 0 && sql`${kind} = ANY(${kinds})`]);
    const tallied = (): Promise<number> => totalTallied(ctx, ctx.collectionId, 'entry', ofKinds(sql`label`));
    const countAll = plant || problem || search || from || to ? undefined : tallied;
    const collectionId = (plant ?? problem ?? ctx).collectionId;
    const where = allOf([
      plant ? sql`plant_id = ${plant.id}` : sql`collection_id = ${collectionId}`,
      problem && entriesOfProblem(problem.id),
      ofKinds(sql`kind`),
      search && entriesWithWords(collectionId, search),
      from && sql`date >= ${from}`,
      to && sql`date <= ${to}`,
    ]);
    return fetchLongPage(ctx, JournalEntry, { where, ordering: NEWEST_FIRST, countAll }, args);
  },
);

/** By the id of an account or of a sitter's link. */
export const loadAuthorName = loader(async (ctx, ids) => {
  const authors = await rows<{ id: string; name: string }>(
    ctx,
    sql`SELECT id, coalesce(name, username) AS name FROM account WHERE id = ANY(${ids})
        UNION ALL SELECT id, name FROM sitter_link WHERE id = ANY(${ids})`,
  );
  return new Map(authors.map(({ id, name }) => [id, name]));
});

export const loadLatestCare = loader(async (ctx, plantIds) => {
  const entries = await rows<JournalEntry>(
    ctx,
    sql`SELECT DISTINCT ON (plant_id, kind) * FROM journal_entry
        WHERE plant_id = ANY(${plantIds}) ORDER BY plant_id, kind, ${orderBy(NEWEST_FIRST)}`,
  );
  return groupBy(entries, (entry) => entry.plantId);
});
