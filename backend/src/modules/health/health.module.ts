import type { Module } from '../../platform/module';
import { AffectedPlantResolver, PlantProblemsResolver } from './affected.resolver';
import { ProblemResolver } from './problem.resolver';

export const healthModule: Module = { resolvers: [ProblemResolver, AffectedPlantResolver, PlantProblemsResolver] };
