import type { Module } from '../../platform/module';
import { BedResolver } from './bed.resolver';
import { pastCropsPart } from './past-crop.archive';
import { PastCrop } from './past-crop.entity';

export const bedsModule: Module = { entities: [PastCrop], archive: [pastCropsPart], resolvers: [BedResolver] };
