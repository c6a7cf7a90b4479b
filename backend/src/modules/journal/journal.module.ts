import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { CareClientKey } from './client-key.entity';
import { forgetOldClientKeys } from './client-keys';
import { EntryPhoto } from './entry-photo.entity';
import { JournalEntry } from './journal-entry.entity';
import { journalPart } from './journal.archive';
import { JournalResolver } from './journal.resolver';
import { PlantEntriesResolver } from './plant-entries.resolver';
import { YieldResolver } from './yield.resolver';

export const journalModule: Module = {
  entities: [JournalEntry, CareClientKey, EntryPhoto],
  archive: [journalPart],
  notArchived: wholeTables([CareClientKey], 'They only keep a request from repeating'),
  resolvers: [JournalResolver, PlantEntriesResolver, YieldResolver],
  jobs: [{ name: 'forgetting old care keys', everyMinutes: 24 * 60, run: forgetOldClientKeys }],
};
