import { FAILED } from '../../contract/messages';
import { whereId } from '../../platform/access';
import type { Context } from '../../platform/context';
import { allOf, firstRow, rows, sql, type Sql } from '../../platform/database/sql';
import { readInput } from '../../platform/input';
import { operation } from '../../platform/operation';
import { fetchPage, loadPage, type Page } from '../../platform/paging';
import type { SearchWord } from './catalogue.entity';
import { oneEditFrom, wordsOf } from './search-terms';
import { loadVariety } from './taxon-store';
import { VarietyListArgs } from './taxonomy.inputs';
import type { PlantVariety } from './variety.entity';

const MOST_WORDS = 12;
/** Shorter words are one slip away from too many others. */
const SHORTEST_MENDED = 4;
const LONGEST_MENDED = 30;
const MOST_READINGS = 30;

/** A word of the search, and the catalogue's words that it may be a typo of. */
interface Term {
  typed: string;
  mended: string[];
}

export const searchVarieties = operation(
  { access: 'account', failure: FAILED.searchVarieties },
  async (ctx, args: unknown): Promise<Page<PlantVariety>> => {
    const { search, filter } = readInput(VarietyListArgs, args);
    const terms = await termsOf(ctx, wordsOf(search ?? '').slice(0, MOST_WORDS));
    const where = allOf([
      search && (terms.length > 0 ? matches(terms) : sql`FALSE`),
      filter?.growthPattern && sql`growth_pattern = ${filter.growthPattern}`,
      filter?.tags && sql`tags @> ${filter.tags}::text[]`,
      whereId(filter?.speciesId, (id) => sql`species_id = ${id}`),
    ]);
    const orderBy = sql`${terms.length > 0 ? scoreOf(terms) : sql`search_rank`} DESC, primary_common_name, id`;
    const page = await fetchPage<{ id: string }>(
      ctx,
      { select: sql`id`, from: sql`FROM plant_variety WHERE ${where}`, orderBy },
      args,
    );
    return loadPage(ctx, page, loadVariety);
  },
);

/** Typos are looked for only when the words as typed find no garden plant, so `rose` never brings up `moss`. */
async function termsOf(ctx: Context, words: string[]): Promise<Term[]> {
  const asTyped = words.map((typed): Term => ({ typed, mended: [] }));
  const mendable = words.filter((word) => word.length >= SHORTEST_MENDED && word.length <= LONGEST_MENDED);
  if (mendable.length === 0) return asTyped;
  if (
    await firstRow(ctx, sql`SELECT id FROM plant_variety WHERE ${matches(asTyped)} AND origin <> 'checklist' LIMIT 1`)
  ) {
    return asTyped;
  }

  const edits = new Map(mendable.map((word) => [word, oneEditFrom(word)]));
  const found = await rows<SearchWord>(
    ctx,
    sql`SELECT word FROM search_word WHERE word = ANY(${[...edits.values()].flat()})`,
  );
  const known = new Set(found.map((row) => row.word));
  return words.map((typed) => ({ typed, mended: edits.get(typed)?.filter((edit) => known.has(edit)) ?? [] }));
}

/** Every term begins a word of the variety's names, or is a typo of one. */
function matches(terms: Term[]): Sql {
  const either = ({ typed, mended }: Term): string =>
    [`'${typed}':*`, ...mended.map((word) => `'${word}'`)].join(' | ');
  return sql`search_words @@ ${terms.map((term) => `(${either(term)})`).join(' & ')}::tsquery`;
}

/** Adds to a variety's own rank for how closely one of its names is what was typed. */
function scoreOf(terms: Term[]): Sql {
  const typed = terms.map((term) => term.typed);
  const withOneMended = terms.flatMap(({ mended }, index) => mended.map((word) => typed.with(index, word)));
  const readings = [typed, ...withOneMended].slice(0, MOST_READINGS).map((words) => words.join(' '));
  const bonus = (points: number, pattern: (reading: string) => string): Sql =>
    sql`CASE WHEN search_text LIKE ANY(${readings.map(pattern)}) THEN ${points}::int ELSE 0 END`;
  const asTyped = matches(terms.map((term) => ({ ...term, mended: [] })));
  const wholeWords = typed.map((word) => `'${word}'`).join(' & ');

  return sql`search_rank
    + ${bonus(45, (reading) => `%|${reading}|%`)}
    + ${bonus(6, (reading) => `|${reading}|%`)}
    + ${bonus(10, (reading) => `%|${reading}%`)}
    + ${bonus(4, (reading) => `|${reading}%`)}
    + CASE WHEN search_words @@ ${wholeWords}::tsquery THEN 20 ELSE 0 END
    + CASE WHEN ${asTyped} THEN 30 ELSE 0 END`;
}
