import { ENGLISH } from '@contract/languages';
import { isMessage, type Message, type Say, sayWith } from '@contract/message';
import { i18n, type Messages } from '@lingui/core';
import { LANGUAGE, LOCALE } from './locale';
import { pause } from './pause';

/** How long a refusal waits for its words, before it is shown in the server's English. */
const SERVER_WORDS_WAIT_MS = 2000;

/** Each language comes in parts, so that the first screens fetch only their own words. See `languages.config.ts`. */
const PARTS = {
  'sign-in': import.meta.glob<Messages>('../../../locales/*.po', { query: '?sign-in', import: 'messages' }),
  garden: import.meta.glob<Messages>('../../../locales/*.po', { query: '?garden', import: 'messages' }),
  rest: import.meta.glob<Messages>('../../../locales/*.po', { query: '?rest', import: 'messages' }),
};
export type Part = keyof typeof PARTS;

const IN_ORDER = Object.keys(PARTS) as Part[];
const loaded = new Set<Part>();

async function fetchWords(language: string, part: Part): Promise<Messages> {
  const load = PARTS[part][`../../../locales/${language}.po`];
  if (!load) throw new Error(`locales/${language}.po is missing`);
  return load();
}

async function loadPart(part: Part): Promise<void> {
  if (loaded.has(part)) return;
  // A new release may first be opened with no signal, when only its English is on the device.
  i18n.load(LANGUAGE, await fetchWords(LANGUAGE, part).catch(() => fetchWords(ENGLISH, part)));
  i18n.activate(LANGUAGE, [LOCALE]);
  loaded.add(part);
}

/** Loads a part, and those before it, whose words it does not repeat. */
export async function loadWords(part: Part): Promise<void> {
  await Promise.all(IN_ORDER.slice(0, IN_ORDER.indexOf(part) + 1).map(loadPart));
}

/** Loads every word, the server's included, if that can be done soon. It never fails. */
export async function tryForAllWords(): Promise<void> {
  if (loaded.size < IN_ORDER.length)
    await Promise.race([loadWords('rest').catch(() => undefined), pause(SERVER_WORDS_WAIT_MS)]);
}

/** Puts a message into the language in use. */
export const say: Say = sayWith(i18n, LANGUAGE);

/** `t` and `plural` compile to calls on this, so that they fill in values as `say` does. */
export const forMacros = { _: say };

const isInCatalogue = ({ id, values = {} }: Message): boolean =>
  id in i18n.messages && Object.values(values).filter(isMessage).every(isInCatalogue);

/** The server may be newer than this app, and send an id that it does not know. */
export function translated(message: unknown, english: string): string {
  if (!isMessage(message)) return english;
  if (isInCatalogue(message)) return say(message);
  // A component that calls `useLingui` is drawn again when they arrive.
  void tryForAllWords();
  return english;
}
