import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';
import PO from 'pofile';
import { ENGLISH, type Language } from '../contract/languages';
import { type Say, sayWith } from '../contract/message';
import type { Context } from './context';
import { PACKAGE_ROOT } from './package-info';

/** Ids are literals, so there are only so many. Lingui would parse one each time that it is said. */
const compiled = new Map<string, CompiledMessage>();

function compileOnce(id: string): CompiledMessage {
  const message = compiled.get(id) ?? compileMessage(id);
  compiled.set(id, message);
  return message;
}

/** English needs no catalogue, since an id is its own English. */
function wordsOf(language: Language): Record<string, string> {
  if (language === ENGLISH) return {};
  const { items } = PO.parse(readFileSync(path.join(PACKAGE_ROOT, `locales/${language}.po`), 'utf8'));
  const own = items.filter(({ msgctxt }) => msgctxt === 'server');
  return Object.fromEntries(own.map(({ msgid, msgstr }) => [msgid, msgstr[0] || msgid]));
}

const speakers = new Map<Language, Say>();

/** A language is read from its file when someone first needs it. */
export function sayIn(language: Language): Say {
  const known = speakers.get(language);
  if (known) return known;
  const i18n = setupI18n({ locale: language, messages: { [language]: wordsOf(language) } });
  const say = sayWith(i18n.setMessagesCompiler(compileOnce), language);
  speakers.set(language, say);
  return say;
}

/** What programs, logs and the command line always get. */
export const english: Say = sayIn(ENGLISH);

/** For what a request prints or stores: the language of the app that sent it, or else English. */
export const sayTo = (ctx: Context): Say => sayIn(ctx.appLanguage ?? ENGLISH);
