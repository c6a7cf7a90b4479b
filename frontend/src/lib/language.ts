import { type Say, sayWith } from '@contract/message';
import { i18n, type Messages } from '@lingui/core';

const LANGUAGE = 'en';

/** Each language comes in two parts, so that the sign-in page fetches only its own words. */
const PARTS = {
  signIn: import.meta.glob<Messages>('../../../locales/*.po', { query: '?sign-in', import: 'messages' }),
  rest: import.meta.glob<Messages>('../../../locales/*.po', { query: '?rest', import: 'messages' }),
};
export type Part = keyof typeof PARTS;

export async function loadWords(part: Part): Promise<void> {
  const load = PARTS[part][`../../../locales/${LANGUAGE}.po`];
  if (!load) throw new Error(`locales/${LANGUAGE}.po is missing`);
  i18n.load(LANGUAGE, await load());
  i18n.activate(LANGUAGE);
}

/** Puts a message into the language in use. */
export const say: Say = sayWith(i18n);
