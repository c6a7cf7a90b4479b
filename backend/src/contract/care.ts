import { keysOf } from './keys';
import { atMost, type Check, firstOf } from './checks';
import type { PlantStatus } from './vocabulary';

/** Each kind of care, as something to do and as something done. */
export const CARE_WORDS = {
  WATER: { todo: 'Water', done: 'Watered' },
  FEED: { todo: 'Feed', done: 'Fed' },
  PRUNE: { todo: 'Prune', done: 'Pruned' },
  REPOT: { todo: 'Repot', done: 'Repotted' },
  SOW: { todo: 'Sow', done: 'Sown' },
  TRANSPLANT: { todo: 'Transplant', done: 'Transplanted' },
  TREAT: { todo: 'Treat', done: 'Treated' },
  BLOOM: { todo: 'Look for flowers', done: 'In bloom' },
  HARVEST: { todo: 'Harvest', done: 'Harvested' },
  MEASURE: { todo: 'Measure', done: 'Measured' },
  NOTE: { todo: 'Reminder', done: 'Note' },
} as const;
export type CareKind = keyof typeof CARE_WORDS;
export const CARE_KINDS = keysOf(CARE_WORDS);

/** `STATUS` and `MOVE` entries write themselves. */
export type JournalKind = CareKind | 'STATUS' | 'MOVE';

export const isCare = (kind: JournalKind): kind is CareKind => kind in CARE_WORDS;

/** A plant with any other status asks for nothing. */
export const TENDED_STATUSES: readonly PlantStatus[] = ['SEED', 'GROWING', 'DORMANT'];

export const CARE_LIMITS = { everyDays: 3650, snoozeDays: 365, amount: 1_000_000, photos: 20 } as const;

export const TOO_MANY_PHOTOS = `An entry holds up to ${CARE_LIMITS.photos} photos`;

export const DEFAULT_MEASURED = 'Height';

export const careChecks = {
  entryNote: firstOf(atMost(10_000, 'Note too long')),
  taskNote: firstOf(atMost(255, 'Note too long')),
  measured: firstOf(atMost(50, 'What was measured is too long')),
  clientKey: firstOf(atMost(200, 'Client key too long')),
} satisfies Record<string, Check>;
