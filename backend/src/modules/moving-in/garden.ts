import { LONGEST_ENTRY } from '../../contract/care';
import type { Day } from '../../contract/days';
import { IMPORT_LIMITS } from '../../contract/imports';
import { MAX_LENGTH } from '../../contract/limits';
import { msg } from '../../contract/message';
import { foldText } from '../../contract/text';
import { AppError } from '../../platform/errors';
import type { FieldDraft } from '../fields/field-store';
import type { ProblemList } from '../imports/report';
import { fitPlant } from './fit-plant';
import { linesOf, piecesOf, shortened } from './long-text';
import { tooLargeUnpacked, tooManyRecords } from './limits';
import type { GardenPlant, GroundNote, GroundPicture, Task } from './records';

/** Gathers the records of a backup, and brings each within the limits. What is cut short is kept whole in a note. */
export class Garden {
  readonly plants = new Map<string, GardenPlant>();
  readonly notes: GroundNote[] = [];
  readonly pictures: GroundPicture[] = [];
  readonly tasks: Task[] = [];
  readonly fields = new Map<string, FieldDraft>();
  /** By their folded names. */
  readonly locations = new Map<string, string>();
  private readonly used = { records: 0, characters: 0, files: 0 };

  constructor(
    private readonly report: ProblemList,
    private readonly today: Day,
  ) {}

  /** Gives its name here. Locations are matched by name, so a second of one name gets its `mark` in brackets. */
  addLocation(key: string, wanted: string, mark: string): string {
    let name = shortened(wanted || mark || '?', MAX_LENGTH.locationName);
    if (this.locations.has(foldText(name))) {
      const ending = ` (${shortened(mark, MAX_LENGTH.locationName / 2)})`;
      name = shortened(name, MAX_LENGTH.locationName - ending.length) + ending;
    }
    this.locations.set(foldText(name), name);
    if (!wanted || name === wanted) return name;
    this.report.add(msg('The location {wanted} is called {name} here', { wanted, name }));
    if (!name.startsWith(wanted)) this.addNote({ key: `${key} name`, location: name, date: this.today, note: wanted });
    return name;
  }

  /** Gives its name here. One that comes in two kinds becomes text. */
  addField(field: FieldDraft): string {
    const name = shortened(field.name || '?', MAX_LENGTH.extraFieldName);
    const known = this.fields.get(name) ?? { ...field, name };
    this.fields.set(name, known.kind === field.kind ? known : { name });
    return name;
  }

  addPlant(given: GardenPlant): void {
    const { key, displayName, number = '', source = '', values, entries, pictures, documents } = given;
    if (this.plants.has(key))
      return this.report.add(msg('{name} is in the backup twice, and is taken once', { name: displayName }));
    if (this.plants.size === IMPORT_LIMITS.rows)
      throw new AppError('TOO_LARGE', msg('This backup has more than 100,000 plants'));
    const texts = [...values.map(({ value }) => value), ...entries.map(({ note = '' }) => note)];
    this.charge([displayName + number + source, ...texts], pictures.length + documents.length);
    this.plants.set(key, fitPlant(given, this.report, this.today));
  }

  addNote({ key, note, ...rest }: GroundNote): void {
    if (!note) return;
    this.charge([note], 0);
    // The latest is shown first, so the last piece goes in first.
    const pieces = piecesOf(note, LONGEST_ENTRY).map((piece, at) => ({ ...rest, key: `${key} ${at}`, note: piece }));
    this.notes.push(...pieces.reverse());
  }

  addPicture(picture: GroundPicture): void {
    this.charge([], 1);
    this.pictures.push({ ...picture, caption: shortened(picture.caption, MAX_LENGTH.caption) });
  }

  addTask(task: Task): void {
    const title = shortened(task.title || '?', MAX_LENGTH.choreTitle);
    const whole = linesOf(title !== task.title && task.title, task.note);
    this.charge([whole], 0);
    const note = shortened(whole, LONGEST_ENTRY);
    this.tasks.push({ ...task, title, note });
    if (note === whole) return;
    this.addNote({ key: task.key, date: this.today, note: linesOf(task.title, task.note) });
    this.report.add(
      msg("The note of the task {title} is too long, and is kept whole in the garden's notes", { title }),
    );
  }

  /** One row can reach many plants, as an accession's note does, so a small backup could make a huge garden. */
  private charge(texts: string[], files: number): void {
    const { used } = this;
    used.records += texts.length;
    used.files += files;
    for (const text of texts) used.characters += text.length;
    if (used.characters > IMPORT_LIMITS.unpackedBytes) throw tooLargeUnpacked();
    if (used.records > IMPORT_LIMITS.zipRecords) throw tooManyRecords();
    if (used.files > IMPORT_LIMITS.zipEntries)
      throw new AppError('TOO_LARGE', msg('This backup has more than 200,000 photos and attachments'));
  }
}
