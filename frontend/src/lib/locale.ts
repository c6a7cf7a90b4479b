// The language and the locale are fixed for as long as the page is open, so a change loads it again.
import { type Language, languageAmong, localeFor } from '@contract/languages';
import { readStored, writeStored } from './storage';

/** What the account had chosen when it was last seen, so that the app starts in it with no signal. */
const ACCOUNT_KEY = 'sprigbook-account-language';
/** What was chosen in this browser. */
const BROWSER_KEY = 'sprigbook-language';

export const accountLanguage = (): string | null => readStored(ACCOUNT_KEY);

const wanted = (): Language => languageAmong([accountLanguage(), readStored(BROWSER_KEY), ...navigator.languages]);

export const LANGUAGE = wanted();

/** For dates and numbers, shown or typed. */
export const LOCALE = localeFor(LANGUAGE, navigator.languages);

/** A browser that refuses storage would forget the choice and the session, so it is left as it is. */
function remember(key: string, language: string | null): void {
  if (writeStored(key, language) && wanted() !== LANGUAGE) location.reload();
}

export const followAccount = (language: string | null): void => remember(ACCOUNT_KEY, language);

/** Null follows the browser again. */
export function chooseInBrowser(language: Language | null): void {
  writeStored(ACCOUNT_KEY, null);
  remember(BROWSER_KEY, language);
}
