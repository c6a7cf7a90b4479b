import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Change, ChangeAction, MergedRecord } from './change.entity';

const entities = [ChangeAction, Change, MergedRecord];

export const changesModule: Module = {
  entities,
  notArchived: wholeTables(entities, 'They name accounts and ids of this server, and travel in its backups'),
};
