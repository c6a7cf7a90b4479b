import { Type } from '@sinclair/typebox';
import { Exactly, Nullable } from '../../platform/http/route';

const OptionalText = Nullable(Type.String());
export const ReportJson = Exactly(
  {
    id: OptionalText,
    created: Type.Integer(),
    updated: Type.Integer(),
    unchanged: Type.Integer(),
    columns: Type.Array(Exactly({ heading: Type.String(), field: Type.String(), examples: Type.Array(Type.String()) })),
    problems: Type.Array(Exactly({ row: Nullable(Type.Integer()), column: OptionalText, message: Type.String() })),
    question: OptionalText,
    hasHeader: Type.Boolean(),
    sheet: OptionalText,
    sheets: Type.Array(Type.String()),
    preview: Type.Array(
      Exactly({
        row: Type.Integer(),
        displayName: Type.String(),
        botanicalName: OptionalText,
        plantedDate: OptionalText,
        location: OptionalText,
        source: OptionalText,
      }),
    ),
  },
  'ImportReport',
);
