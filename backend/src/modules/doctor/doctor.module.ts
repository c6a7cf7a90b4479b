import type { Module } from '../../platform/module';
import { echoPage } from './address-checks';
import { DoctorResolver } from './doctor.resolver';

export const doctorModule: Module = { resolvers: [DoctorResolver], pages: [echoPage] };
