import type { Module } from '../../platform/module';
import { CareClientKey } from './client-key.entity';
import { forgetOldClientKeys } from './client-keys';
import { EntryPhoto } from './entry-photo.entity';
import { JournalResolver } from './journal.resolver';
import { PlantCareResolver } from './plant-care.resolver';
import { Schedule } from './schedule.entity';
import { TaskResolver } from './task.resolver';
import { YieldResolver } from './yield.resolver';

export const careModule: Module = {
  entities: [Schedule, CareClientKey, EntryPhoto],
  resolvers: [JournalResolver, TaskResolver, PlantCareResolver, YieldResolver],
  jobs: [{ name: 'forgetting old care keys', everyMinutes: 24 * 60, run: forgetOldClientKeys }],
};
