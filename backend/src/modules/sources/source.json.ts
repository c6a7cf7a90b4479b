import { type Static, Type } from '@sinclair/typebox';
import { SOURCE_TYPE_LABELS } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { Exactly, Instant, Nullable } from '../../platform/http/route';
import { loadSourceCodeId } from '../codes/qr-code.service';
import type { PlantSource } from './source.entity';

export const SourceJson = Exactly(
  {
    id: Type.String(),
    name: Type.String(),
    type: Type.String({ enum: Object.keys(SOURCE_TYPE_LABELS) }),
    website: Nullable(Type.String()),
    qrCodeId: Nullable(Type.String()),
    createdAt: Instant,
    updatedAt: Instant,
  },
  'PlantSource',
);

export async function sourceJson(ctx: Context, source: PlantSource): Promise<Static<typeof SourceJson>> {
  return {
    id: source.id,
    name: source.name,
    type: source.type,
    website: source.website,
    qrCodeId: (await loadSourceCodeId(ctx, source.id)) ?? null,
    createdAt: source.createdAt.toISOString(),
    updatedAt: source.updatedAt.toISOString(),
  };
}
