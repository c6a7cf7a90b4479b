import type { Module } from '../../platform/module';
import { CropResolver } from './crop.resolver';
import { cropsPart } from './own-crop.archive';
import { OwnCrop } from './own-crop.entity';

export const cropsModule: Module = { entities: [OwnCrop], archive: [cropsPart], resolvers: [CropResolver] };
