import { wholeTables } from '../platform/archive/part';
import { ServerValue } from '../platform/database/server-value';
import { AnsweredWrite } from '../platform/idempotency/answered-write.entity';
import type { Module } from '../platform/module';
import { RateLimit } from '../platform/rate-limit';

const entities = [ServerValue, RateLimit, AnsweredWrite];

export const platformTables: Module = { entities, notArchived: wholeTables(entities, "They are the server's own") };
