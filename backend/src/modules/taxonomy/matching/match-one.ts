import type { Context } from '../../../platform/context';
import type { Sql } from '../../../platform/database/sql';
import { wordsToFind } from './candidates';
import { loadCatalogue } from './catalogue';
import { loadGenera } from './genera';
import { readingsOf } from './match';
import { matchName } from './match-name';
import type { Taxon } from './taxon';

/** What one typed name may be, the likeliest first. It reads only what shares a word with the name. */
export async function taxaMeantBy(ctx: Context, text: string, among?: Sql): Promise<Taxon[]> {
  const catalogue = await loadCatalogue(ctx, await loadGenera(ctx, wordsToFind(text)), [text], among);
  return readingsOf(matchName(text, {}, catalogue));
}

/** The ids of those that the catalogue has. */
export async function varietiesMeantBy(ctx: Context, text: string, among: Sql): Promise<string[]> {
  return (await taxaMeantBy(ctx, text, among)).flatMap((taxon) => taxon.id ?? []);
}
