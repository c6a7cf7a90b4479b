import type { Module } from '../../platform/module';
import { codesPart } from './qr-code.archive';
import { QrCode } from './qr-code.entity';

export const codesModule: Module = { entities: [QrCode], archive: [codesPart] };
