import { ObjectType } from 'type-graphql';
import type { NameCandidate } from '../../contract/names';
import { Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType('NameCandidate', { description: 'A variety that a text may name.' })
export class NameCandidateType implements NameCandidate {
  @Shown(() => String, 'Its genus.') genus!: string;
  @Shown(() => String, 'Its epithet, or `sp.`') species!: string;
  @ShownIfSet(() => String, 'Any lower rank, group, grex or hybrid formula.') subspecies!: string | null;
  @ShownIfSet(() => String, 'The cultivar, without its quotes.') cultivar!: string | null;
  @Shown(() => String, 'Its common name.') commonName!: string;
  @Shown(() => Boolean, 'Whether the catalogue lacks it.') isNew!: boolean;
}
