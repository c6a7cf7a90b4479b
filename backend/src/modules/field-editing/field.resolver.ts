import { Arg, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import type { StarterSet } from '../../contract/starter-fields';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { Field } from '../fields/field.entity';
import { loadValueCount } from './field-values';
import { CreateFieldInput, UpdateFieldInput } from './field.inputs';
import {
  addStarterFields,
  createField,
  deleteField,
  listFields,
  mergeField,
  orderFields,
  previewField,
  updateField,
} from './field.service';
import { FieldPreview, type FieldTarget, FieldTargetEnum, StarterSetEnum, TurnedField } from './field.types';
import { turnField } from './turn-field';

@Resolver(() => Field)
export class FieldsResolver {
  @Query(() => [Field], {
    description: "The collection's own fields, in order. A new name in `extraFields` makes one.",
  })
  fields(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Field[]> {
    return listFields(inCollection(ctx, collectionId));
  }

  @Query(() => FieldPreview, { description: 'Which values would not fit after `updateField`.' })
  fieldPreview(
    @Ctx() ctx: Context,
    @IdArg('The field.') id: string,
    @InputArg(() => UpdateFieldInput) input: UpdateFieldInput,
  ): Promise<FieldPreview> {
    return previewField(ctx, id, input);
  }

  @Mutation(() => Field, { description: 'Adds a field.' })
  createField(
    @Ctx() ctx: Context,
    @InputArg(() => CreateFieldInput) input: CreateFieldInput,
    @CollectionArg() collectionId?: string,
  ): Promise<Field> {
    return createField(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => [Field], { description: 'Adds the fields of a set that the collection lacks, and gives all.' })
  addStarterFields(
    @Ctx() ctx: Context,
    @Arg('set', () => StarterSetEnum, { description: 'Which.' }) set: StarterSet,
    @CollectionArg() collectionId?: string,
  ): Promise<Field[]> {
    return addStarterFields(inCollection(ctx, collectionId), set);
  }

  @Mutation(() => Field, { description: 'Changes a field. No value is lost, whatever its kind becomes.' })
  updateField(
    @Ctx() ctx: Context,
    @IdArg('The field.') id: string,
    @InputArg(() => UpdateFieldInput) input: UpdateFieldInput,
  ): Promise<Field> {
    return updateField(ctx, id, input);
  }

  @Mutation(() => [Field], { description: 'Puts fields in order, and gives all.' })
  orderFields(
    @Ctx() ctx: Context,
    @Arg('ids', () => [ID], { description: 'Any that are left out come after these.' }) ids: string[],
    @CollectionArg() collectionId?: string,
  ): Promise<Field[]> {
    return orderFields(inCollection(ctx, collectionId), { ids });
  }

  @Mutation(() => Field, { description: 'Moves the values of a field into another, and deletes it.' })
  mergeField(
    @Ctx() ctx: Context,
    @IdArg('The field that goes.') id: string,
    @IdArg('The field that stays.', 'intoId') intoId: string,
  ): Promise<Field> {
    return mergeField(ctx, id, intoId);
  }

  @Mutation(() => TurnedField, { description: 'Makes locations, sources or tags of the values of a field.' })
  turnField(
    @Ctx() ctx: Context,
    @IdArg('The field.') id: string,
    @Arg('into', () => FieldTargetEnum, { description: 'What they really are.' }) into: FieldTarget,
  ): Promise<TurnedField> {
    return turnField(ctx, id, into);
  }

  @Mutation(() => ID, { description: 'Moves a field to the bin, with its values.' })
  deleteField(@Ctx() ctx: Context, @IdArg('The field.') id: string): Promise<string> {
    return deleteField(ctx, id);
  }

  @FieldResolver(() => Int, { description: 'How many plants have a value.' })
  async plantCount(@Ctx() ctx: Context, @Root() field: Field): Promise<number> {
    return (await loadValueCount(ctx, field.id)) ?? 0;
  }
}
