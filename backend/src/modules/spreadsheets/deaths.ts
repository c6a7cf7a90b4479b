import { foldText } from '../../contract/text';

// Model-compiled, in the languages of the other headings.
const DEATH_HEADING =
  /^(?:(?:(?:cause|date|year|reason) (?:of|for) )?death(?: (?:cause|date|year|reason))?|(?:date |year )?(?:died|dead|deceased)(?: (?:on|in|of|date))?|todes(?:ursache|datum|tag)|eingegangen(?: am)?|(?:cause|date|causa|fecha|data) d[ae](?: la)? (?:mort|deces|muerte|morte)|doodsoorzaak|sterfdatum)$/;
const STILL_ALIVE =
  /^(?:[-–—?.]*|n\/?a|none|null|no|n|false|0|nein|non|nao|nee|falsch|faux|not .*|.*\b(?:alive|living))$/;

/** Such as `Cause of death` or `Died on`. */
export function isDeathHeading(heading: string): boolean {
  const words = foldText(heading.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[([].*/s, ''));
  return DEATH_HEADING.test(words.replace(/\P{L}+/gu, ' ').trim());
}

export const recordsDeath = (cell = ''): boolean => !STILL_ALIVE.test(foldText(cell));
