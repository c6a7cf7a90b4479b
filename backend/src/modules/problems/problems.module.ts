import type { Module } from '../../platform/module';
import { affectedPart, problemsPart } from './problem.archive';
import { AffectedPlant, Problem } from './problem.entity';

/** The tables, which schedules point to. The operations are in `health`, since they need schedules and the journal. */
export const problemsModule: Module = {
  entities: [Problem, AffectedPlant],
  archive: [problemsPart, affectedPart],
};
