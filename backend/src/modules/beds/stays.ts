import type { Day } from '../../contract/days';
import { GONE_STATUSES, type PlantStatus } from '../../contract/vocabulary';

export interface Span {
  from: Day;
  /** The first day on which it is no longer there. Null while it is. */
  until: Day | null;
}

/** A move or a change of status, by what held before it. */
export interface Step {
  date: Day;
  status?: PlantStatus;
  isInBed?: boolean;
}

interface Present {
  status: PlantStatus;
  isInBed: boolean;
  plantedOn: Day;
  addedOn: Day;
}

const takesRoom = (status: PlantStatus): boolean => status === 'GROWING' || status === 'DORMANT';

/**
 * When a plant grew in a bed, the latest stay first. It walks back from the present through `steps`, the latest first,
 * so it agrees with where the plant is now even if entries have been deleted.
 */
export function staysOf(present: Present, steps: readonly Step[]): Span[] {
  const stays: Span[] = [];
  let { status, isInBed } = present;
  let until: Day | null = null;

  function stayFrom(from: Day): void {
    if (until !== null && from > until) return;
    const later = stays.at(-1);
    if (later?.from === until) later.from = from;
    // One that came and went on one day was a slip.
    else if (from !== until) stays.push({ from, until });
  }

  for (const step of steps) {
    if (isInBed && takesRoom(status)) stayFrom(step.date);
    until = step.date;
    status = step.status ?? status;
    isInBed = step.isInBed ?? isInBed;
  }
  if (!isInBed || status === 'SEED') return stays;
  if (GONE_STATUSES.includes(status)) {
    // It was entered when it was already over, so it is taken to have had the rest of the year of its planting.
    const nextYear = `${Number(present.plantedOn.slice(0, 4)) + 1}-01-01`;
    until = [nextYear, present.addedOn, until ?? nextYear].sort()[0] ?? nextYear;
  }
  stayFrom(present.plantedOn);
  return stays;
}
