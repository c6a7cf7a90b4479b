import { Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import { ReferenceColumn } from '../../platform/database/columns';

/** A row of the starter catalogue that has been loaded. It outlives its variety, so a deleted one does not return. */
@Entity('catalogue_entry')
export class CatalogueEntry {
  /** The botanical name in the file, folded. */
  @PrimaryColumn('text')
  nameKey!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  plantVarietyId!: string | null;
}

/** A name of a checklist's variety, from one of its words on, for the type-ahead. Triggers keep these. */
@Entity('checklist_phrase')
export class ChecklistPhrase {
  @PrimaryColumn('text', { collation: 'C' })
  phrase!: string;

  @PrimaryColumn('integer')
  wordsBefore!: number;

  @PrimaryColumn('uuid')
  @ForeignKey('plant_variety', { onDelete: 'CASCADE' })
  @Index()
  plantVarietyId!: string;
}

/** Each word in any variety's names, for mending a typo in a search. */
@Entity('search_word')
export class SearchWord {
  @PrimaryColumn('text')
  word!: string;
}
