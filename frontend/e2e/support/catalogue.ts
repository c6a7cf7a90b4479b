import { readdirSync, readFileSync } from 'node:fs';
import PO from 'pofile';

const FOLDER = new URL('../../../locales/', import.meta.url);

export const LANGUAGES = readdirSync(FOLDER).map((file) => file.replace('.po', ''));

export const entriesOf = (language: string) => PO.parse(readFileSync(new URL(`${language}.po`, FOLDER), 'utf8')).items;

/** Looks up the web app's messages, so that a better wording breaks no test. */
export function translator(language: string): (english: string) => string {
  const entries = entriesOf(language);
  return (english) => entries.find(({ msgid, msgctxt }) => msgid === english && !msgctxt)!.msgstr[0]!;
}
