import { Type } from '@sinclair/typebox';
import { Exactly } from '../../platform/http/route';

export const QrCodeJson = Exactly({ qrCodeId: Type.String(), url: Type.String() }, 'QrCode');
