import { Column, type ColumnOptions, ForeignKey, Index, PrimaryGeneratedColumn } from 'typeorm';

/** The ICU collation that puts `Étagère` with the Es and `Tray 2` before `Tray 10`. */
const HUMAN_ORDER = 'human';

export const IdColumn = (): PropertyDecorator => PrimaryGeneratedColumn('uuid');

/** Travels in a zip unchanged, unlike an id, so that an import knows a record that no plant owns when it comes again. */
export const ArchiveKeyColumn = (): PropertyDecorator => Column({ type: 'uuid', generated: 'uuid' });

export const TextColumn = (options: ColumnOptions = {}): PropertyDecorator => Column({ type: 'text', ...options });

/** Text that lists are sorted by. */
export const NameColumn = (): PropertyDecorator => TextColumn({ collation: HUMAN_ORDER });

export const TextListColumn = (): PropertyDecorator => TextColumn({ array: true, default: '{}' });

export const InstantColumn = (options: ColumnOptions = {}): PropertyDecorator =>
  Column({ type: 'timestamptz', ...options });

/** Names the indexes that only a migration's SQL can describe, so that TypeORM leaves them alone. */
export function SqlIndexes(prefix: string, names: string[]): ClassDecorator {
  return (target) => names.forEach((name) => Index(`${prefix}_${name}`, { synchronize: false })(target));
}

/** A foreign key, by table name, so that a module need not import the one that it points to. */
export function ReferenceColumn(
  table: string,
  onDelete: 'CASCADE' | 'SET NULL' | 'NO ACTION',
  { nullable = onDelete === 'SET NULL' } = {},
): PropertyDecorator {
  return (target, property) => {
    Column({ type: 'uuid', nullable })(target, property);
    ForeignKey(table, { onDelete })(target, property);
  };
}
