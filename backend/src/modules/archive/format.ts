import type { ArchivePart } from '../../platform/archive/part';

export const MANIFEST = 'collection.json';
export const FORMAT = 'sprigbook-collection';
/** Raise it when an older release could no longer read the zip, and keep reading the earlier ones. */
export const FORMAT_VERSION = 1;

/** Every zip has these, so this list never grows. A later part is empty in a zip from before it. */
export const FIRST_PARTS = 'varieties sources locations plants codes schedules journal sowings photos descent'.split(
  ' ',
);

export const partEntry = ({ name }: ArchivePart): string => `${name}.jsonl`;
