import { ENGLISH, type Language } from '../../contract/languages';
import { FAILED } from '../../contract/messages';
import { whereId } from '../../platform/access';
import type { Context } from '../../platform/context';
import { wholeRecords } from '../../platform/database/records';
import { allOf, count, onlyRow, prepared, raw, rows, sql, type Sql, withoutIndex } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { type Page, pageOf, readWindow, sliceOf } from '../../platform/paging';
import type { SearchWord } from './catalogue.entity';
import { varietiesMeantBy } from './matching/match-one';
import { oneEditFrom, wordsOf } from './search-terms';
import { VarietyListArgs } from './taxonomy.inputs';
import { countSeen, isSeen } from './unconfirmed';
import { PlantVariety } from './variety.entity';

const MOST_WORDS = 12;
/** Shorter words are one slip away from too many others. */
const SHORTEST_MENDED = 4;
const LONGEST_MENDED = 30;
const MOST_READINGS = 30;
const SHORTLIST = 50;
/** More than any score. */
const FAR_BEHIND = 1000;
/** The weight that leaves out other languages' words: see `IndexColumns`. */
const IN_ENGLISH = 'A';

/** Spelt as in the partial index. */
export const IS_GARDEN_PLANT = sql`origin <> 'checklist'`;

/** A word of the search, and the catalogue's words that it may be a typo of. */
interface Term {
  typed: string;
  mended: string[];
}

export const searchVarieties = operation(
  { access: 'account', input: VarietyListArgs, failure: FAILED.searchVarieties },
  async (ctx, args: VarietyListArgs): Promise<Page<PlantVariety>> => {
    const { search, filter } = args;
    const window = readWindow(args);
    const words = wordsOf(search ?? '').slice(0, MOST_WORDS);
    const found = words.length > 0 ? await interpret(ctx, words) : undefined;
    const filters = [
      filter?.growthPattern && sql`growth_pattern = ${filter.growthPattern}`,
      filter?.tags && sql`tags @> ${filter.tags}::text[]`,
      whereId(filter?.speciesId, (id) => sql`species_id = ${id}`),
    ];
    const wanted = [search && (found ? matches(found.terms) : sql`FALSE`), ...filters];
    const seen = isSeen(ctx, 'plant_variety');
    const conditions = [...wanted, seen];
    const from = sql`FROM plant_variety WHERE ${allOf(conditions)}`;
    const countAll = (): Promise<number> => (wanted.some(Boolean) ? count(ctx, from) : countSeen(ctx, 'plant_variety'));
    const fetch = async (where: Sql, rank: Sql): Promise<Page<PlantVariety>> => {
      const clause = sql`WHERE ${where}
        ORDER BY ${rank} DESC, primary_common_name, id LIMIT ${window.limit} OFFSET ${window.offset}`;
      return pageOf(await wholeRecords(ctx, PlantVariety, clause), window, countAll);
    };

    if (!found) return fetch(allOf(conditions), sql`search_rank`);
    const score = scoreOf(found.terms, ctx.appLanguage ?? ENGLISH);
    if (found.begun.length < SHORTLIST) {
      const page = await fetch(allOf(conditions), score);
      if (page.items.length > 0 || words.length < 2 || (window.offset > 0 && (await countAll()) > 0)) return page;
      // No name has all these words, so they may be a whole label: with an author, a pot size or an abbreviation.
      const meant = await varietiesMeantBy(ctx, search ?? '', IS_GARDEN_PLANT);
      if (meant.length === 0) return page;
      const clause = sql`WHERE ${allOf([sql`id = ANY(${meant})`, ...filters])}
        ORDER BY array_position(${meant}::uuid[], id)`;
      return sliceOf(await wholeRecords(ctx, PlantVariety, clause), args);
    }

    // Too many match to score them all: a shortlist comes first, and only a page past its end looks at the rest.
    const shortlist = sql`ARRAY(SELECT id FROM plant_variety WHERE ${IS_GARDEN_PLANT} AND ${matches(found.terms)}) || ${found.begun}::uuid[]`;
    const isListed = sql`id = ANY(${shortlist})`;
    const page = await fetch(sql`${isListed} AND ${withoutIndex(allOf(conditions))}`, score);
    return page.items.length === page.limit ? page : fetch(allOf(conditions), sql`${isListed} DESC, ${score}`);
  },
);

interface Interpretation {
  terms: Term[];
  /** The first few of the checklist's varieties in which the words, or a mended form of them, begin a phrase. */
  begun: string[];
}

function begunBy(terms: Term[]): Sql {
  const readings = readingsOf(terms);
  // What was typed may go on, but a mended word is whole: only a space, which sorts before `!`, can follow it.
  const lastTyped = terms.at(-1)?.typed;
  const ends = readings.map((reading) => reading + (reading.split(' ').at(-1) === lastTyped ? '\u{10FFFF}' : '!'));
  return sql`ARRAY(SELECT plant_variety_id FROM unnest(${readings}::text[], ${ends}::text[]) AS span (low, high), LATERAL (
      SELECT plant_variety_id FROM checklist_phrase WHERE phrase >= low AND phrase < high
      ORDER BY phrase, words_before, plant_variety_id LIMIT ${raw(String(SHORTLIST))}) AS first)`;
}

/**
 * Typos are looked for only when the words as typed find no garden plant, so `rose` never brings up `moss`, and not
 * when several of them are a phrase of the checklist, which is no accident.
 */
async function interpret(ctx: Context, words: string[]): Promise<Interpretation> {
  const asTyped = words.map((typed): Term => ({ typed, mended: [] }));
  const { begun, inGardens } = await onlyRow<{ begun: string[]; inGardens: boolean }>(
    ctx,
    prepared(sql`SELECT ${begunBy(asTyped)} AS begun,
      (SELECT count(*) > 0 FROM plant_variety WHERE ${IS_GARDEN_PLANT} AND ${matches(asTyped)}
        AND ${isSeen(ctx, 'plant_variety')}) AS in_gardens`),
  );
  const mendable = words.filter((word) => word.length >= SHORTEST_MENDED && word.length <= LONGEST_MENDED);
  if (inGardens || mendable.length === 0 || (words.length > 1 && begun.length > 0)) return { terms: asTyped, begun };

  const edits = new Map(mendable.map((word) => [word, oneEditFrom(word)]));
  const found = await rows<SearchWord>(
    ctx,
    prepared(
      sql`SELECT word FROM search_word WHERE word = ANY(string_to_array(${[...edits.values()].flat().join(' ')}, ' '))`,
    ),
  );
  if (found.length === 0) return { terms: asTyped, begun };
  const known = new Set(found.map((row) => row.word));
  const terms = words.map((typed) => ({ typed, mended: edits.get(typed)?.filter((edit) => known.has(edit)) ?? [] }));
  return { terms, ...(await onlyRow<{ begun: string[] }>(ctx, prepared(sql`SELECT ${begunBy(terms)} AS begun`))) };
}

/** The words as typed, and with each one mended in turn. */
function readingsOf(terms: Term[]): string[] {
  const typed = terms.map((term) => term.typed);
  const withOneMended = terms.flatMap(({ mended }, index) => mended.map((word) => typed.with(index, word)));
  return [typed, ...withOneMended].slice(0, MOST_READINGS).map((words) => words.join(' '));
}

const wholeWord = (word: string, weight: string): string => (weight ? `'${word}':${weight}` : `'${word}'`);

/** Every term begins a word of the variety's names, or is a typo of one. */
function matches(terms: Term[], weight = ''): Sql {
  const either = ({ typed, mended }: Term): string =>
    [`'${typed}':*${weight}`, ...mended.map((word) => wholeWord(word, weight))].join(' | ');
  return sql`search_words @@ ${terms.map((term) => `(${either(term)})`).join(' & ')}::tsquery`;
}

/** Adds to a variety's own rank for how closely one of its names is what was typed. A whole English name
 * outscores the same name in another language, and a reader of English gets every English match first. */
function scoreOf(terms: Term[], language: Language): Sql {
  const typed = terms.map((term) => term.typed);
  const readings = readingsOf(terms);
  const bonus = (points: number, pattern: (reading: string) => string): Sql =>
    sql`CASE WHEN search_text LIKE ANY(${readings.map(pattern)}) THEN ${points}::int ELSE 0 END`;
  const unmended = terms.map((term) => ({ ...term, mended: [] }));
  const wholeWords = (weight = ''): string => typed.map((word) => wholeWord(word, weight)).join(' & ');

  const english = sql`${bonus(45, (reading) => `%|${reading}|%`)}
    + ${bonus(6, (reading) => `|${reading}|%`)}
    + ${bonus(10, (reading) => `%|${reading}%`)}
    + ${bonus(4, (reading) => `|${reading}%`)}
    + CASE WHEN search_words @@ ${wholeWords(IN_ENGLISH)}::tsquery THEN 20 ELSE 0 END
    + CASE WHEN ${matches(unmended, IN_ENGLISH)} THEN 30 ELSE 0 END`;
  const local = sql`${bonus(27, (reading) => `%;${reading};%`)}
    + ${bonus(8, (reading) => `%;${reading}%`)}
    + CASE WHEN search_words @@ ${wholeWords()}::tsquery THEN 7 ELSE 0 END
    + CASE WHEN ${matches(unmended)} THEN 30 ELSE 0 END`;
  return language === ENGLISH
    ? sql`search_rank + CASE WHEN ${matches(terms, IN_ENGLISH)} THEN ${english} ELSE ${local} - ${FAR_BEHIND}::int END`
    : sql`search_rank + greatest(${english}, ${local})`;
}
