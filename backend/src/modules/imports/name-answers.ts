import { formatName } from '../../contract/botanical-name';
import type { VarietyName } from '../../contract/names';
import { foldText } from '../../contract/text';
import type { CollectionContext } from '../../platform/context';
import { execute, sql } from '../../platform/database/sql';
import { type Catalogue, loadCollectionCatalogue } from '../taxonomy/matching/catalogue';
import type { Genera } from '../taxonomy/matching/genera';
import type { RowMatch } from '../taxonomy/matching/match-row';
import { NameAnswer } from './name-answer.entity';

/** The catalogue as one collection reads it. */
export interface AnsweredCatalogue extends Catalogue {
  /** Settles a doubt that the collection has answered. */
  withAnswer(match: RowMatch): RowMatch;
}

export async function loadAnsweredCatalogue(
  ctx: CollectionContext,
  genera: Genera,
  names: Iterable<string>,
): Promise<AnsweredCatalogue> {
  const stored = await ctx.db.findBy(NameAnswer, { collectionId: ctx.collectionId });
  const answers = new Map(stored.map(({ text, name }) => [text, name]));
  function* allNames(): Generator<string> {
    yield* names;
    for (const { name } of stored) if (name) yield formatName(name);
  }
  const catalogue = await loadCollectionCatalogue(ctx, genera, allNames());

  function withAnswer(match: RowMatch): RowMatch {
    const { doubt } = match;
    const name = doubt && answers.get(foldText(doubt.text));
    if (!doubt || name === undefined) return match;
    const taxon = name ? catalogue.byName(name, name.commonName) : undefined;
    const candidates = [...new Set([...(taxon ? [taxon] : []), ...doubt.candidates])];
    return { taxon, doubt: { ...doubt, candidates, isAnswered: true } };
  }
  return { ...catalogue, withAnswer };
}

export async function rememberAnswers(
  ctx: CollectionContext,
  answers: ReadonlyArray<{ text: string; name: VarietyName | null }>,
): Promise<void> {
  const byKey = JSON.stringify(Object.fromEntries(answers.map(({ text, name }) => [foldText(text), name])));
  await execute(
    ctx,
    sql`INSERT INTO name_answer (collection_id, text, name)
      SELECT ${ctx.collectionId}, key, nullif(value, 'null') FROM jsonb_each(${byKey}::jsonb) ORDER BY key
      ON CONFLICT (collection_id, md5(text)) DO UPDATE SET name = excluded.name`,
  );
}
