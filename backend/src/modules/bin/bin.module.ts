import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { BinItem, BinLink, BinRow } from './bin.entity';
import { BinResolver } from './bin.resolver';
import { eraseExpired } from './bin.service';

const entities = [BinItem, BinRow, BinLink];

/** Keeps what other modules delete. The module `restoring`, which knows them all, brings it back. */
export const binModule: Module = {
  entities,
  notArchived: wholeTables(entities, 'What is in the bin counts as deleted'),
  resolvers: [BinResolver],
  jobs: [{ name: 'emptying the bin', everyMinutes: 60, run: eraseExpired }],
};
