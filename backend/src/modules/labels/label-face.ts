import { formatName, type NameRun, nameRuns } from '../../contract/botanical-name';
import { shortCodeOf } from '../../contract/codes';
import { valueNamed } from '../../contract/fields';
import { DEFAULT_LABEL_FIELDS, type LabelField } from '../../contract/labels';
import { msg, type Say } from '../../contract/message';
import { foldText } from '../../contract/text';
import type { Context } from '../../platform/context';
import { codeUrl } from '../codes/qr-code.service';
import type { Paragraph } from './drawing/fit-text';
import type { LabelFace } from './drawing/label-layout';
import type { Subject } from './label-subjects';
import type { LabelRunInput } from './label.inputs';

const SCALE = { heading: 1, name: 0.8, detail: 0.62 };

const upright = (text: string | null | undefined): NameRun[] => (text ? [{ text, italic: false }] : []);
const folded = (runs: NameRun[]): string => foldText(runs.map((run) => run.text).join(''));

/** A blank's address is a plant's, since that is what it becomes. */
export const urlOf = (ctx: Context, { kind, codeId }: Pick<Subject, 'kind' | 'codeId'>): string =>
  codeUrl(ctx, kind === 'source' ? 'source' : 'plant', codeId);

/** No label has room for more. */
const LONGEST_VALUE = 255;

function ownValue(say: Say, { extraFields = [] }: Subject, name: string): string | undefined {
  const value = valueNamed(extraFields, name);
  return value && say(msg('{name}: {value}', { name, value: [...value].slice(0, LONGEST_VALUE).join('') }));
}

function paragraphsOf(
  say: Say,
  subject: Subject,
  fields: readonly LabelField[],
  ownFields: readonly string[],
): Paragraph[] {
  if (subject.kind === 'blank')
    return [{ runs: upright(shortCodeOf(subject.codeId)), bold: false, scale: SCALE.detail }];
  const shown = <T>(field: LabelField, value: T): T | undefined => (fields.includes(field) ? value : undefined);
  const { name, botanicalName, number } = subject;

  // A plant that goes by its botanical name gets it once, and in italics.
  const botanical = botanicalName ? nameRuns(botanicalName) : [];
  const goesByBotanical = botanicalName && name && foldText(name) === foldText(formatName(botanicalName));
  const names = [
    shown('NAME', goesByBotanical ? botanical : upright(name)),
    shown('BOTANICAL_NAME', botanical),
    shown('COMMON_NAME', upright(subject.commonName)),
  ]
    .flatMap((runs) => (runs?.length ? [runs] : []))
    .filter((runs, index, all) => all.findIndex((other) => folded(other) === folded(runs)) === index);

  const facts = [
    shown('NUMBER', number && say(msg('No. {number}', { number }))),
    shown('PLANTED_DATE', subject.plantedDate),
    shown('LOCATION', subject.location),
    shown('SOURCE', subject.source),
  ];
  const details = [
    shown('FAMILY', subject.family),
    subject.description && say(subject.description),
    facts.filter(Boolean).join(' · '),
    ownFields.flatMap((name) => ownValue(say, subject, name) ?? []).join(' · '),
    shown('PUBLIC_NOTE', subject.publicNote),
  ];

  return [
    ...names.map((runs, index) => ({ runs, bold: index === 0, scale: index === 0 ? SCALE.heading : SCALE.name })),
    ...details.filter(Boolean).map((text) => ({ runs: upright(text), bold: false, scale: SCALE.detail })),
  ];
}

/** Gives copies the same face, so that it is laid out once. */
export function faceMaker(
  ctx: Context,
  say: Say,
  { fields, ownFields }: Pick<LabelRunInput, 'fields' | 'ownFields'>,
): (subject: Subject) => LabelFace {
  const faces = new WeakMap<Subject, LabelFace>();
  return (subject) => {
    const face = faces.get(subject) ?? {
      url: urlOf(ctx, subject),
      paragraphs: paragraphsOf(say, subject, fields ?? DEFAULT_LABEL_FIELDS, ownFields ?? []),
      writeOn: subject.kind === 'blank',
    };
    faces.set(subject, face);
    return face;
  };
}
