import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Change, ChangeAction } from './change.entity';

export const changesModule: Module = {
  entities: [ChangeAction, Change],
  notArchived: wholeTables(
    [ChangeAction, Change],
    'They name accounts and ids of this server, and travel in its backups',
  ),
};
