import { Type } from '@sinclair/typebox';
import type { ImportReport } from '../../contract/imports';
import { Exactly, Nullable, WordingJson } from '../../platform/http/route';
import { english } from '../../platform/language';
import type { Report } from './report';

const OptionalText = Nullable(Type.String());
const CandidateJson = Exactly({
  genus: Type.String(),
  species: Type.String(),
  subspecies: OptionalText,
  cultivar: OptionalText,
  commonName: Type.String(),
  isNew: Type.Boolean(),
});
const NamesJson = Exactly({
  matched: Type.Integer(),
  probably: Type.Integer(),
  new: Type.Integer(),
  doubts: Type.Array(
    Exactly({
      text: Type.String(),
      plants: Type.Integer(),
      candidates: Type.Array(CandidateJson),
      answer: OptionalText,
    }),
  ),
});
const ArrivalsJson = Exactly({
  program: Type.String(),
  photos: Type.Integer(),
  attachments: Type.Integer(),
  entries: Type.Integer(),
  tasks: Type.Integer(),
  notes: Type.Integer(),
});
export const ReportJson = Exactly(
  {
    id: OptionalText,
    created: Type.Integer(),
    updated: Type.Integer(),
    unchanged: Type.Integer(),
    columns: Type.Array(
      Exactly({
        heading: Type.String(),
        field: Type.String(),
        examples: Type.Array(Type.String()),
        kind: Type.Optional(Type.String()),
        isNewField: Type.Optional(Type.Boolean()),
      }),
    ),
    problems: Type.Array(Exactly({ row: Nullable(Type.Integer()), column: OptionalText, message: Type.String() })),
    problemMessages: Type.Array(WordingJson),
    question: OptionalText,
    hasHeader: Type.Boolean(),
    sheet: OptionalText,
    sheets: Type.Array(Type.String()),
    sheetsRead: Type.Array(Type.String()),
    encoding: OptionalText,
    decimalMark: OptionalText,
    dateOrder: OptionalText,
    names: Nullable(NamesJson),
    arrivals: Nullable(ArrivalsJson),
    preview: Type.Array(
      Exactly({
        row: Type.Integer(),
        displayName: Type.String(),
        botanicalName: OptionalText,
        verdict: Type.String(),
        plantedDate: OptionalText,
        plantedAbout: OptionalText,
        location: OptionalText,
        source: OptionalText,
      }),
    ),
    updates: Type.Array(
      Exactly({
        row: Type.Integer(),
        displayName: Type.String(),
        isEditedSince: Type.Boolean(),
        cells: Type.Array(Exactly({ column: Type.String(), before: Type.String(), after: Type.String() })),
      }),
    ),
  },
  'ImportReport',
);

export const reportJson = ({ problems, ...report }: Report): ImportReport => ({
  ...report,
  problems: problems.map((problem) => ({ ...problem, message: english(problem.message) })),
  problemMessages: problems.map(({ message }) => message),
});
