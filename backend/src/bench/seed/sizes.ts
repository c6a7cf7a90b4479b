export interface Size {
  name: string;
  users: number;
  plants: number;
  /** Plants in the largest collection. */
  largest: number;
  varieties: number;
  /** The inbox's photos have no files, so they are left out where a trial may export them. */
  hasInbox?: boolean;
}

/** Every size has one collection of this many plants, so that sizes can be compared. */
export const USUAL_PLANTS = 1000;

/** The gardeners whom the trials sign in as, by their number in the seed. */
export const GARDENERS = { largest: 1, usual: 2, writer: 3 } as const;

export const SIZES = {
  full: { name: 'full', users: 2000, plants: 1_000_000, largest: 100_000, varieties: 400_000, hasInbox: true },
  tenth: { name: 'tenth', users: 200, plants: 100_000, largest: 10_000, varieties: 40_000, hasInbox: true },
  /** The largest collection at its full size, on a server that holds little else. */
  lone: { name: 'lone', users: 6, plants: 105_000, largest: 100_000, varieties: 40_000, hasInbox: true },
  windowsill: { name: 'windowsill', users: 3, plants: 10_000, largest: 8500, varieties: 0 },
  quick: { name: 'quick', users: 6, plants: 4000, largest: 2500, varieties: 12_000 },
} satisfies Record<string, Size>;
