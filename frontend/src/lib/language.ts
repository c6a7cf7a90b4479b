import { isMessage, type Message, type Say, sayWith } from '@contract/message';
import { i18n, type Messages } from '@lingui/core';

const ENGLISH = 'en';
const LANGUAGE = ENGLISH;

/** Each language comes in two parts, so that the sign-in page fetches only its own words. */
const PARTS = {
  signIn: import.meta.glob<Messages>('../../../locales/*.po', { query: '?sign-in', import: 'messages' }),
  rest: import.meta.glob<Messages>('../../../locales/*.po', { query: '?rest', import: 'messages' }),
};
export type Part = keyof typeof PARTS;

async function fetchWords(language: string, part: Part): Promise<Messages> {
  const load = PARTS[part][`../../../locales/${language}.po`];
  if (!load) throw new Error(`locales/${language}.po is missing`);
  return load();
}

export async function loadWords(part: Part): Promise<void> {
  // A new release may first be opened with no signal, when only its English is on the device.
  i18n.load(LANGUAGE, await fetchWords(LANGUAGE, part).catch(() => fetchWords(ENGLISH, part)));
  i18n.activate(LANGUAGE);
}

/** Puts a message into the language in use. */
export const say: Say = sayWith(i18n);

/** `t` and `plural` compile to calls on this, so that they fill in values as `say` does. */
export const forMacros = { _: say };

const isInCatalogue = ({ id, values = {} }: Message): boolean =>
  id in i18n.messages && Object.values(values).filter(isMessage).every(isInCatalogue);

/** The server may be newer than this app, and send an id that it does not know. */
export const translated = (message: unknown, english: string): string =>
  isMessage(message) && isInCatalogue(message) ? say(message) : english;
