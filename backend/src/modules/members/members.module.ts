import type { Module } from '../../platform/module';
import { MemberResolver } from './member.resolver';

export const membersModule: Module = { resolvers: [MemberResolver] };
