import { randomUUID } from 'node:crypto';
import type { Ids, TableLink } from '../../platform/archive/links';
import type { ArchivePart } from '../../platform/archive/part';
import type { EntityOf } from '../../platform/database/records';

type ByTable = Map<EntityOf<object>, Map<string, string>>;

function note(tables: ByTable, entity: EntityOf<object>, theirs: string, ours: string): void {
  tables.set(entity, (tables.get(entity) ?? new Map<string, string>()).set(theirs, ours));
}

/** A zip's ids are never used here, so its links can reach only what came in it. */
export class NewIds implements Ids {
  private readonly added: ByTable = new Map();
  private readonly matched: ByTable = new Map();

  add(entity: EntityOf<object>, theirs: string, ours: string): void {
    note(this.added, entity, theirs, ours);
  }

  /** For a record that was here already. Others may point to it, but it keeps just the rows that it owns now. */
  match(entity: EntityOf<object>, theirs: string, ours: string): void {
    note(this.matched, entity, theirs, ours);
  }

  assign({ entity, isLeaf }: ArchivePart, theirs: string): string {
    const ours = this.added.get(entity)?.get(theirs) ?? randomUUID();
    if (!isLeaf) this.add(entity, theirs, ours);
    return ours;
  }

  follow({ target, isOwner }: Pick<TableLink, 'target' | 'isOwner'>, theirs: string): string | undefined {
    return this.added.get(target)?.get(theirs) ?? (isOwner ? undefined : this.matched.get(target)?.get(theirs));
  }
}
