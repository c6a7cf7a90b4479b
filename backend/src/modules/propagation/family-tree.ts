import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';

/** Who descends from whom in a collection, for work that changes many parents at once and must close no ring. */
export class FamilyTree {
  private readonly parents = new Map<string, string | null>();
  private readonly withOffspring = new Set<string | null>();

  has(id: string): boolean {
    return this.parents.has(id);
  }

  /** Takes a link as it is stored. */
  set(id: string, parentId: string | null): void {
    this.parents.set(id, parentId);
    this.withOffspring.add(parentId);
  }

  /** Gives a plant a parent, unless it would then be its own ancestor. */
  link(id: string, parentId: string | null): boolean {
    if (parentId === this.parents.get(id)) return true;
    let ancestor = this.withOffspring.has(id) || parentId === id ? parentId : null;
    // No line is longer than there are plants, unless it runs into a ring that is already stored.
    for (let steps = this.parents.size; ancestor && ancestor !== id && steps >= 0; steps--) {
      ancestor = this.parents.get(ancestor) ?? null;
    }
    if (ancestor !== id) this.set(id, parentId);
    return ancestor !== id;
  }
}

/** A collection's tree as it is stored, but for the parents of these plants. */
export async function treeWithout(ctx: Context, collectionId: string, ids: readonly string[]): Promise<FamilyTree> {
  const tree = new FamilyTree();
  const links = await rows<{ id: string; parentId: string }>(
    ctx,
    sql`SELECT id, parent_id FROM plant WHERE collection_id = ${collectionId} AND parent_id IS NOT NULL`,
  );
  await paced(links, ({ id, parentId }) => tree.set(id, parentId));
  for (const id of ids) tree.set(id, null);
  return tree;
}
