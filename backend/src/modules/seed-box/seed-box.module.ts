import type { Module } from '../../platform/module';
import { PacketResolver, PlantFreshnessResolver } from './packet.resolver';

export const seedBoxModule: Module = { resolvers: [PacketResolver, PlantFreshnessResolver] };
