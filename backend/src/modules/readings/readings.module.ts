import { Type } from '@sinclair/typebox';
import { READING_LIMITS, readingChecks } from '../../contract/readings';
import { Id, Instant, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { Reading } from './reading.entity';
import { ReadingResolver } from './reading.resolver';

const readingsPart = archivePart({
  name: 'readings',
  entity: Reading,
  record: Type.Object({
    id: Id,
    plantId: Id,
    name: passing('reading name', readingChecks.name),
    hour: Instant,
    unit: passing('reading unit', readingChecks.unit),
    value: Type.Number({ minimum: -READING_LIMITS.value, maximum: READING_LIMITS.value }),
  }),
  others: {},
  isLeaf: true,
  skipExisting: true,
});

export const readingsModule: Module = { entities: [Reading], archive: [readingsPart], resolvers: [ReadingResolver] };
