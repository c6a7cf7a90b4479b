import type { Module } from '../../platform/module';
import { QrCode } from './qr-code.entity';

export const codesModule: Module = { entities: [QrCode] };
