/** The species of a plant whose species is unknown, or that is a garden hybrid. */
export const UNKNOWN_SPECIES = 'sp.';

export interface BotanicalName {
  genus: string;
  species: string;
  /** Any lower rank with its rank word, such as `var. capitata`. */
  subspecies?: string | null | undefined;
  cultivar?: string | null | undefined;
}

/** A stretch of a name in one typeface. Joined in order, the runs give the plain name. */
export interface NameRun {
  text: string;
  italic: boolean;
}

/** Only genus and epithets lean: not `×`, a rank word, or a cultivar group such as `Capitata Group`. */
const isEpithet = (word: string): boolean =>
  /^\p{Ll}/u.test(word) && !word.endsWith('.') && !/^(?:x|forma)$/.test(word);

const wordsOf = (text: string | null | undefined): string[] => text?.split(/\s+/).filter(Boolean) ?? [];

/** The one formatter of botanical names, for screens, public pages and labels. */
export function nameRuns({ genus, species, subspecies, cultivar }: BotanicalName): NameRun[] {
  // A grex, a group or a hybrid formula stands in the place of the species, as a cultivar does.
  const isNamed = Boolean(cultivar) || /^\p{Lu}|×/u.test(subspecies ?? '');
  const shownSpecies = isNamed && species === UNKNOWN_SPECIES ? '' : species;
  const words: NameRun[] = [
    ...wordsOf(genus).map((text) => ({ text, italic: text !== '×' })),
    ...wordsOf(shownSpecies).map((text) => ({ text, italic: isEpithet(text.toLowerCase()) })),
    ...wordsOf(subspecies).map((text) => ({ text, italic: isEpithet(text) })),
    ...(cultivar ? [{ text: `'${cultivar}'`, italic: false }] : []),
  ];

  const runs: NameRun[] = [];
  for (const word of words) {
    const last = runs.at(-1);
    if (last?.italic === word.italic) last.text += ` ${word.text}`;
    else runs.push({ text: last ? ` ${word.text}` : word.text, italic: word.italic });
  }
  return runs;
}

export function formatName(name: BotanicalName): string {
  return nameRuns(name)
    .map((run) => run.text)
    .join('');
}

/** The shape in which the API gives a variety's name. */
export interface NamedVariety {
  subspecies?: string | null | undefined;
  cultivarName?: string | null | undefined;
  species: { name: string; genus: { name: string } };
}

export function nameOfVariety({ species, subspecies, cultivarName }: NamedVariety): BotanicalName {
  return { genus: species.genus.name, species: species.name, subspecies, cultivar: cultivarName };
}
