import { msg } from '../../../contract/message';
import type { PlantStatus } from '../../../contract/vocabulary';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Entry } from '../records';
import type { Row } from '../table';
import { dayOf, signatureOf } from './notes';
import { REASONS } from './words';

/**
 * A plant's moves and losses as journal entries, and the status that they leave it in. It is `living` unless none is
 * left, and then its last loss says why.
 */
export function readChanges(
  reading: Reading,
  rows: readonly Row[],
  locations: ReadonlyMap<string, string>,
  { living, isGone }: { living: PlantStatus; isGone: boolean },
): { entries: Entry[]; status: PlantStatus } {
  const { say } = reading;
  const changes = rows.toSorted((a, b) => a.text('date').localeCompare(b.text('date')));
  const lastLoss = isGone ? changes.findLast((row) => Number(row.text('quantity')) < 0) : undefined;
  const status = isGone ? (REASONS.get(lastLoss?.text('reason') ?? '')?.[1] ?? 'FINISHED') : living;

  const entries = changes.map((row): Entry => {
    const [from, to] = ['from_location_id', 'to_location_id'].map((column) => locations.get(row.text(column)));
    const [quantity, reason] = [Number(row.text('quantity')) || 0, row.text('reason')];
    const isMove = from !== undefined && to !== undefined && from !== to && quantity >= 0;
    const [words] = REASONS.get(reason) ?? [];
    const count = Math.abs(quantity);
    const counted = isMove
      ? msg('{count, plural, one {# plant moved} other {# plants moved}}', { count })
      : quantity < 0
        ? msg('{count, plural, one {# plant fewer} other {# plants fewer}}', { count })
        : msg('{count, plural, one {# plant added} other {# plants added}}', { count });
    const place = !isMove && (to ?? from);
    const note = linesOf(
      say(counted),
      words ? say(words) : reason,
      place && say(msg('At {place}', { place })),
      signatureOf(reading, row.text('person')),
    );
    const date = dayOf(row);
    if (row === lastLoss) return { kind: 'STATUS', date, note, changedFrom: living, changedTo: status };
    return isMove ? { kind: 'MOVE', date, note, changedFrom: from, changedTo: to } : { kind: 'NOTE', date, note };
  });
  return { entries, status };
}
