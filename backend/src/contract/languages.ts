import { keysOf } from './keys';

/** Each under its own name, and each with a file in `locales/`. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
  it: 'Italiano',
  nl: 'Nederlands',
  pt: 'Português',
};
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = keysOf(LANGUAGE_NAMES);
export const ENGLISH = 'en';

/** The app names the language on its screen in this request header. Other programs send none, and get English. */
export const LANGUAGE_HEADER = 'sprigbook-language';

/** Takes a tag such as `de-AT`. */
export function languageOf(tag: string | null | undefined): Language | undefined {
  const first = tag?.split('-')[0]?.toLowerCase();
  return LANGUAGES.find((language) => language === first);
}

/** The first of a browser's wishes that can be met. */
export const languageAmong = (tags: readonly (string | null | undefined)[]): Language =>
  tags.map(languageOf).find(Boolean) ?? ENGLISH;

const regionOf = (tag: string): string | undefined => /^[a-z]{2,3}(?:-[a-z]{4})?-([a-z]{2})(?:-|$)/i.exec(tag)?.[1];

/** How dates and numbers are written: in this language, by the customs of the browser's country. */
export function localeFor(language: Language, tags: readonly string[]): string {
  const own = tags.filter((tag) => languageOf(tag) === language);
  const region = [...own, ...tags].map(regionOf).find(Boolean) ?? (language === ENGLISH ? 'GB' : undefined);
  return region ? `${language}-${region.toUpperCase()}` : language;
}
