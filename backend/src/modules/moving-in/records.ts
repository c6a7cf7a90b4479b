// What a reader makes of another program's backup. Texts may have any length until they are added to a `Garden`.
import type { Day } from '../../contract/days';
import type { NamedValue } from '../../contract/fields';
import type { Chore } from '../chores/chore.entity';
import type { JournalEntry } from '../journal/journal-entry.entity';
import type { Plant } from '../plants/plant.entity';
import type { Problem } from '../problems/problem.entity';

/** A location goes by its name, since neither program nests them. */
type LocationName = string;

export type Entry = Pick<JournalEntry, 'kind' | 'date'> & {
  note?: string;
  changedFrom?: string | undefined;
  changedTo?: string | undefined;
};

export interface Picture {
  /** Its file in the zip, or for one that a table holds, its name. */
  entry: string;
  content?: Buffer;
  takenOn: Day;
  caption: string;
  isCover?: boolean;
}

export interface Document {
  entry: string;
  name: string;
  extension: string;
  addedOn: Day;
}

export type Ailment = Pick<Problem, 'kind' | 'name' | 'openedOn' | 'closedOn'>;

/** A record is known by its key when the backup comes again. */
interface Keyed {
  key: string;
}

export interface GardenPlant
  extends Keyed, Pick<Plant, 'displayName' | 'status'>, Partial<Pick<Plant, 'number' | 'quantity' | 'isPublic'>> {
  botanicalName: string;
  family?: string;
  parentKey: string | undefined;
  location: LocationName | undefined;
  source?: string;
  addedOn: Day;
  acquiredDate: Day | undefined;
  notes: string;
  tags: string[];
  values: NamedValue[];
  entries: Entry[];
  ailments: Ailment[];
  pictures: Picture[];
  documents: Document[];
}

/** It is the garden's if it has no location. */
interface OfGround extends Keyed {
  location?: LocationName | undefined;
}

export type GroundNote = OfGround & { date: Day; note: string };
export type GroundPicture = OfGround & Picture;
export type Task = Keyed & Pick<Chore, 'title' | 'repeat' | 'everyDays' | 'dueOn' | 'isFinished'> & { note: string };
