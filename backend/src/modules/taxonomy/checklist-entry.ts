import { formatName, UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { checks } from '../../contract/checks';
import { GROWTH_PATTERNS, type GrowthPattern } from '../../contract/vocabulary';
import type { ChecklistRow } from './checklist-file';
import { parseBotanicalName, type ParsedName } from './parse-name';

export interface ChecklistPlant {
  kind: 'plant';
  id: string;
  name: ParsedName;
  family: string | null;
  commonName: string;
  plantType: string | null;
  growthPattern: GrowthPattern | null;
}

export type SkipReason = 'not vascular plants' | 'above species rank' | 'names that could not be read';

export type ChecklistEntry =
  ChecklistPlant | { kind: 'synonym'; ofId: string; name: string } | { kind: 'skipped'; reason: SkipReason };

const NOT_VASCULAR =
  /lichen|moss|liverwort|hornwort|alga|fung|bryophyt|marchantiophyt|anthocerot|mycota|rhodophyt|chlorophyt|charophyt/i;
const ABOVE_SPECIES = /^(?:kingdom|phylum|division|class|order|(?:sub)?(?:family|tribe|genus|section)|series)$/i;

/** `Forb/herb` is left without a type: here `herb` means a kitchen herb, and would make foxglove edible. */
const TYPE_OF_HABIT: ReadonlyArray<[RegExp, string]> = [
  [/tree/i, 'tree'],
  [/vine/i, 'climber'],
  [/\bshrub/i, 'shrub'],
  [/graminoid/i, 'grass'],
];

/** Decides what one row of a checklist is. */
export function entryOf(row: ChecklistRow): ChecklistEntry {
  const isOtherKingdom = row.kingdom !== '' && !/plantae/i.test(row.kingdom);
  if (
    isOtherKingdom ||
    NOT_VASCULAR.test(row.group.replace(/club.?moss/i, '')) ||
    /lichenous|nonvascular/i.test(row.habit)
  ) {
    return { kind: 'skipped', reason: 'not vascular plants' };
  }
  if (ABOVE_SPECIES.test(row.rank)) return { kind: 'skipped', reason: 'above species rank' };

  // In a file that is not UTF-8, the hybrid sign is the one lost character that matters.
  const name = parseBotanicalName(row.name.replace(/(^| )\uFFFD(?= ?\p{L})/gu, '$1×'), { trusted: true });
  if (!name || /^[×x] /.test(name.remainder) || !isStorableName(name)) {
    return { kind: 'skipped', reason: 'names that could not be read' };
  }
  if (name.species === UNKNOWN_SPECIES && !name.cultivar) return { kind: 'skipped', reason: 'above species rank' };
  if (row.synonymId) return { kind: 'synonym', ofId: row.id, name: formatName(name) };
  if (/synonym|misapplied/i.test(row.status)) return { kind: 'synonym', ofId: row.acceptedId, name: formatName(name) };

  const patterns = GROWTH_PATTERNS.filter((pattern) => row.duration.toLowerCase().includes(pattern));
  const commonName = row.commonName.charAt(0).toUpperCase() + row.commonName.slice(1);
  return {
    kind: 'plant',
    id: row.id,
    name,
    family: row.family && !checks.family(row.family) ? row.family : null,
    commonName: checks.commonName(commonName) || commonName.includes('\uFFFD') ? formatName(name) : commonName,
    plantType: /^fern/i.test(row.group)
      ? 'fern'
      : (TYPE_OF_HABIT.find(([habit]) => habit.test(row.habit))?.[1] ?? null),
    growthPattern: patterns.length === 1 ? (patterns[0] ?? null) : null,
  };
}

function isStorableName({ genus, species, subspecies, cultivar }: ParsedName): boolean {
  return !(
    checks.genusName(genus) ??
    checks.speciesName(species) ??
    checks.subspecies(subspecies ?? '') ??
    checks.cultivarName(cultivar ?? '')
  );
}
