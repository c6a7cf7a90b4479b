import fc from 'fast-check';
import { languageAmong, localeFor } from './languages';

const localeOf = (tags: string[]) => localeFor(languageAmong(tags), tags);

test.each([
  [['de-AT', 'en-US'], 'de-AT'],
  [['sv-SE', 'en'], 'en-SE'],
  [['sv-SE', 'en-US'], 'en-US'],
  [['zh-Hant-TW', 'FR'], 'fr-TW'],
  [['es-419'], 'es'],
  [[], 'en-GB'],
])('%j is read as %s', (tags, locale) => expect(localeOf(tags)).toBe(locale));

test('any header gives a locale that Intl takes', () => {
  const tag = fc.oneof(fc.string(), fc.stringMatching(/^[a-zA-Z]{1,3}(-[a-zA-Z0-9]{0,5}){0,3}$/));
  fc.assert(
    fc.property(fc.array(tag), (tags) => Intl.NumberFormat.supportedLocalesOf(localeOf(tags)).length === 1),
    { seed: 1 },
  );
});
