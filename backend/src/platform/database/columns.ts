import { Column, type ColumnOptions, ForeignKey, PrimaryGeneratedColumn } from 'typeorm';

/** The ICU collation that puts `Étagère` with the Es and `Tray 2` before `Tray 10`. */
export const HUMAN_ORDER = 'human';

export const IdColumn = (): PropertyDecorator => PrimaryGeneratedColumn('uuid');

export const TextColumn = (options: ColumnOptions = {}): PropertyDecorator => Column({ type: 'text', ...options });

/** Text that lists are sorted by. */
export const NameColumn = (): PropertyDecorator => TextColumn({ collation: HUMAN_ORDER });

export const TextListColumn = (): PropertyDecorator => TextColumn({ array: true, default: '{}' });

export const InstantColumn = (options: ColumnOptions = {}): PropertyDecorator =>
  Column({ type: 'timestamptz', ...options });

/** A foreign key, by table name, so that a module need not import the one that it points to. */
export function ReferenceColumn(table: string, onDelete: 'CASCADE' | 'SET NULL' | 'NO ACTION'): PropertyDecorator {
  return (target, property) => {
    Column({ type: 'uuid', nullable: onDelete === 'SET NULL' })(target, property);
    ForeignKey(table, { onDelete })(target, property);
  };
}
