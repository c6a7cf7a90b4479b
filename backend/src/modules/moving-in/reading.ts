import type { Day } from '../../contract/days';
import type { Encoding } from '../../contract/encodings';
import type { Say } from '../../contract/message';
import type { OpenZip } from '../../platform/zip';
import type { ProblemList } from '../imports/report';
import type { Garden } from './garden';

/** What a backup is read with, and into. */
export interface Reading {
  zip: OpenZip;
  garden: Garden;
  report: ProblemList;
  today: Day;
  /** For the words that are stored, such as a field's name. */
  say: Say;
  /** As given. A reader that has to guess it says here what it guessed. */
  encoding: Encoding | null;
}

export interface Program {
  name: string;
  /** A backup of its has at least one of these files. */
  landmarks: string[];
  read(reading: Reading): Promise<void>;
}
