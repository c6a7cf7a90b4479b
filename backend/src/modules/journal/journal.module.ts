import type { Module } from '../../platform/module';
import { CareClientKey } from './client-key.entity';
import { forgetOldClientKeys } from './client-keys';
import { EntryPhoto } from './entry-photo.entity';
import { JournalEntry } from './journal-entry.entity';
import { JournalResolver } from './journal.resolver';
import { PlantEntriesResolver } from './plant-entries.resolver';
import { YieldResolver } from './yield.resolver';

export const journalModule: Module = {
  entities: [JournalEntry, CareClientKey, EntryPhoto],
  resolvers: [JournalResolver, PlantEntriesResolver, YieldResolver],
  jobs: [{ name: 'forgetting old care keys', everyMinutes: 24 * 60, run: forgetOldClientKeys }],
};
