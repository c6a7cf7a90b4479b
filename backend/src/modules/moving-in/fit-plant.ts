import { LONGEST_ENTRY } from '../../contract/care';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import type { ProblemList } from '../imports/report';
import { piecesOf, shortened } from './long-text';
import type { Entry, GardenPlant } from './records';

/** The latest entry is shown first, so the last piece goes in first. */
function inPieces(entry: Entry): Entry[] {
  const [first = '', ...rest] = piecesOf(entry.note ?? '', LONGEST_ENTRY);
  return [
    ...rest.map((note): Entry => ({ kind: 'NOTE', date: entry.date, note })).reverse(),
    { ...entry, note: first },
  ];
}

/** Brings a plant within the limits. Whatever does not fit goes whole into its journal, and is reported. */
export function fitPlant(plant: GardenPlant, report: ProblemList, today: Day): GardenPlant {
  const entries = [...plant.entries];
  const name = shortened(plant.displayName, MAX_LENGTH.displayName);
  const tooLong = msg('A text of {name} is too long for its place, and is kept whole in the journal', { name });

  function keepWhole(note: string, message: Message): void {
    entries.push({ kind: 'NOTE', date: plant.addedOn, note });
    report.add(message);
  }
  function fit(text: string, most: number, message = tooLong): string {
    const short = shortened(text, most);
    if (short !== text) keepWhole(text, message);
    return short;
  }
  function atMost<Item>(items: Item[], most: number, describe: (item: Item) => string): Item[] {
    const message = msg('{name} has more tags or fields than fit, and the rest are kept in the journal', { name });
    if (items.length > most) keepWhole(items.slice(most).map(describe).join('\n'), message);
    return items.slice(0, most);
  }

  const { acquiredDate: date } = plant;
  const isToCome = date !== undefined && date > today;
  if (isToCome)
    report.add(msg('{name} was acquired on {date}, which is still to come, so the date is left out', { name, date }));

  const tags = [...groupBy(plant.tags, foldText).values()].map(([tag]) => tag);
  const longNotes = msg('The notes of {name} are over 1,000 characters, and are kept whole in the journal', { name });
  const fitted: GardenPlant = {
    ...plant,
    displayName: fit(plant.displayName, MAX_LENGTH.displayName),
    botanicalName: fit(plant.botanicalName, MAX_LENGTH.displayName),
    ...(plant.number && { number: fit(plant.number, MAX_LENGTH.plantNumber) }),
    ...(plant.source && { source: fit(plant.source, MAX_LENGTH.sourceName) }),
    acquiredDate: isToCome ? undefined : date,
    family: plant.family && !checks.family(plant.family) ? plant.family : '',
    notes: fit(plant.notes, MAX_LENGTH.notes, longNotes),
    tags: atMost(tags, MAX_COUNT.tags, String).map((tag) => fit(tag, MAX_LENGTH.tag)),
    // One place is left for the botanical name, in case the catalogue words it differently.
    values: atMost(plant.values, MAX_COUNT.extraFields - 1, (each) => `${each.name}: ${each.value}`).map((each) => ({
      name: each.name,
      value: fit(each.value, MAX_LENGTH.extraFieldValue),
    })),
    pictures: plant.pictures.map((each) => ({ ...each, caption: fit(each.caption, MAX_LENGTH.caption) })),
    documents: plant.documents.map((each) => ({ ...each, name: fit(each.name, MAX_LENGTH.attachmentName) })),
  };
  return { ...fitted, entries: entries.flatMap(inPieces) };
}
