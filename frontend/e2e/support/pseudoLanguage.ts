// A language whose every word is the English one with a zero-width space after it. Playwright's locators ignore that
// character, so a test finds things as usual, while a word that did not come from the catalogue stands out.
import { expect, type Page } from '@playwright/test';
import { entriesOf } from './catalogue';

const MARK = '\u200b';
const UNMARKED_WORD = /(?<!\p{L})\p{L}{2,}(?![\p{L}\u200b])/gu;
const wordsOf = (text: string): string[] => text.match(UNMARKED_WORD) ?? [];

type Token = string | [name: string, kind?: string, cases?: string | Record<string, Token[]>];

function marked(token: Token): Token {
  if (typeof token === 'string') return token.replace(/\p{L}+/gu, `$&${MARK}`);
  const [name, kind, cases] = token;
  return typeof cases === 'object' ? [name, kind!, allMarked(cases)] : token;
}

const allMarked = (messages: Record<string, Token[]>): Record<string, Token[]> =>
  Object.fromEntries(
    Object.entries(messages).map(([id, tokens]) => [id, Array.isArray(tokens) ? tokens.map(marked) : tokens]),
  );

const days = Array.from({ length: 366 }, (_, day) => new Date(2024, 0, 1 + day));
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

/** What the browser words for itself in any language, and names that are the same in all. */
const NEEDS_NO_CATALOGUE = [
  ...(['long', 'short'] as const).flatMap((style) =>
    days.map((day) => day.toLocaleDateString('en-GB', { weekday: style, month: style })),
  ),
  ...(['year', 'month', 'day', 'hour', 'minute', 'second'] as const).flatMap((unit) =>
    [-2, -1, 0, 1, 2].map((count) => relative.format(count, unit)),
  ),
  'and or kg kB MB GB mm cm Sprigbook XXX English Deutsch Español Français Italiano Nederlands Português',
  // A maker of labels, and the API's names for a badge's looks.
  'Avery default danger outline',
].flatMap(wordsOf);

/** In these fields the API gives English for programs. */
const FOR_PROGRAMS = ['__typename', 'message', 'wording', 'error', 'context'];
const SERVERS_SENTENCES = entriesOf('en').flatMap(({ msgid, msgctxt }) =>
  msgctxt === 'server' && msgid.includes(' ') ? msgid : [],
);

const knownWords = new WeakMap<Page, Set<string>>();

export async function speakPseudoLanguage(page: Page): Promise<void> {
  await page.route(/\/assets\/words\.en\./, async (route) => {
    const code = await (await route.fetch()).text();
    const { messages } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
    await route.fulfill({
      contentType: 'text/javascript',
      body: `export const messages = ${JSON.stringify(allMarked(messages))}`,
    });
  });
  // Gardeners' own words and the plants' names arrive in answers.
  const known = new Set(NEEDS_NO_CATALOGUE);
  knownWords.set(page, known);
  page.on('response', async (response) => {
    if (!response.url().endsWith('/graphql')) return;
    JSON.stringify(await response.json().catch(() => null), (key, value) => {
      if (FOR_PROGRAMS.includes(key)) return undefined;
      if (typeof value === 'string') for (const word of wordsOf(value)) known.add(word);
      return value;
    });
  });
}

/** On a page in the pseudo-language, nothing that is shown or read out has passed the catalogue by. */
export async function expectNoEnglish(page: Page, name: string): Promise<void> {
  const known = knownWords.get(page);
  if (!known) return;
  const texts = await page.evaluate(() => {
    // A visitor's page is not the app, and is worded by the server.
    if (!document.getElementById('root')) return [];
    const elements = [...document.body.querySelectorAll(':not(script, style, noscript, code, svg[role=img] *)')];
    return elements.flatMap((element) => [
      ...[...element.childNodes].flatMap((node) => (node instanceof Text ? node.data : [])),
      ...['aria-label', 'alt', 'title', 'placeholder'].flatMap((attribute) => element.getAttribute(attribute) ?? []),
    ]);
  });
  const isEnglish = (text: string) =>
    SERVERS_SENTENCES.includes(text) || wordsOf(text).some((word) => !known.has(word));
  expect.soft([...new Set(texts)].filter(isEnglish), `English on ${name}`).toEqual([]);
}
