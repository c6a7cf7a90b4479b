import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { CapRow } from './cap.entity';
import { CapResolver } from './cap.resolver';

export const capsModule: Module = {
  entities: [CapRow],
  notArchived: wholeTables([CapRow], "They are this server's rules for its accounts"),
  resolvers: [CapResolver],
};
