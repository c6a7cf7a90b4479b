import { msg } from './message';

export const PROPAGATION_LABELS = {
  SOW: msg('Sow'),
  CUTTINGS: msg('Take cuttings'),
  DIVIDE: msg('Divide'),
  SPLIT: msg('Split a tray'),
} as const;
export type PropagationMethod = keyof typeof PROPAGATION_LABELS;

/** The most plants that one propagation makes. */
export const MAX_OFFSPRING = 500;

export const MORE_CAME_UP_THAN_SOWN = msg('More seeds cannot come up than were sown');
