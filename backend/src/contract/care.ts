import { keysOf } from './keys';
import { atMost, type Check, firstOf, required } from './checks';
import { MAX_LENGTH } from './limits';
import { msg } from './message';
import type { PlantStatus } from './vocabulary';

/** Each kind of care, as something to do and as something done. */
export const CARE_WORDS = {
  WATER: { todo: msg('Water'), done: msg('Watered') },
  FEED: { todo: msg('Feed'), done: msg('Fed') },
  PRUNE: { todo: msg('Prune'), done: msg('Pruned') },
  REPOT: { todo: msg('Repot'), done: msg('Repotted') },
  SOW: { todo: msg('Sow'), done: msg('Sown') },
  TRANSPLANT: { todo: msg('Transplant'), done: msg('Transplanted') },
  TREAT: { todo: msg('Treat'), done: msg('Treated') },
  BLOOM: { todo: msg('Look for flowers'), done: msg('In bloom') },
  HARVEST: { todo: msg('Harvest'), done: msg('Harvested') },
  MEASURE: { todo: msg('Measure'), done: msg('Measured') },
  NOTE: { todo: msg('Reminder'), done: msg('Note') },
} as const;
export type CareKind = keyof typeof CARE_WORDS;
export const CARE_KINDS = keysOf(CARE_WORDS);

/** `STATUS` and `MOVE` entries write themselves. */
export type JournalKind = CareKind | 'STATUS' | 'MOVE';

export const isCare = (kind: JournalKind): kind is CareKind => kind in CARE_WORDS;

/** A plant with any other status asks for nothing. */
export const TENDED_STATUSES: readonly PlantStatus[] = ['SEED', 'GROWING', 'DORMANT'];

export const CARE_LIMITS = { everyDays: 3650, snoozeDays: 365, amount: 1_000_000, photos: 20 } as const;

export const TOO_MANY_PHOTOS = msg('An entry holds up to {most} photos', { most: CARE_LIMITS.photos });

/** Stored with a measurement, so it is the same in every language. */
export const DEFAULT_MEASURED = 'Height';

/** The characters in a journal entry, or in a note on a location or a task. */
export const LONGEST_ENTRY = 10_000;

export const careChecks = {
  entryNote: firstOf(atMost(LONGEST_ENTRY, msg('Note too long'))),
  taskNote: firstOf(atMost(255, msg('Note too long'))),
  choreTitle: firstOf(required(msg('Title is required')), atMost(MAX_LENGTH.choreTitle, msg('Title too long'))),
  locationNote: firstOf(required(msg('Write a note')), atMost(LONGEST_ENTRY, msg('Note too long'))),
  measured: firstOf(atMost(50, msg('What was measured is too long'))),
  clientKey: firstOf(atMost(200, msg('Client key too long'))),
} satisfies Record<string, Check>;
