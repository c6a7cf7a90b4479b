import { raw, type Sql } from '../../platform/database/sql';

/** Ids follow from what they stand for, so that no statement has to look one up. `parts` are SQL expressions. */
export const idOf = (kind: string, ...parts: string[]): Sql =>
  raw(`md5(concat_ws(' ', '${kind}', ${parts.join()}))::uuid`);
