import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg } from '../../platform/graphql';
import { english } from '../../platform/language';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { loadAuthorName } from '../journal/journal-reading.service';
import { ImportRun } from './import.entity';
import { ImportProblem, UndoForecast } from './import.types';
import { forecastUndo, listImports, problemsOf } from './past-imports.service';

const ImportPage = pageType('ImportPage', ImportRun);

@Resolver(() => ImportRun)
export class ImportResolver {
  @Query(() => ImportPage, { description: 'Past imports, newest first. `DELETE /api/imports/{id}` undoes one.' })
  imports(
    @Ctx() ctx: Context,
    @Args() args: PageArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<ImportRun>> {
    return listImports(inCollection(ctx, collectionId), args);
  }

  @FieldResolver(() => String, { nullable: true, description: 'Who ran it.' })
  authorName(@Ctx() ctx: Context, @Root() run: ImportRun): Promise<string | undefined> {
    return loadAuthorName(ctx, run.authorId);
  }

  @Query(() => [ImportProblem], { description: "An import's report." })
  async importProblems(@Ctx() ctx: Context, @IdArg('The import.') id: string): Promise<ImportProblem[]> {
    const problems = await problemsOf(ctx, id);
    return problems.map(({ message, ...place }) => ({ ...place, message: english(message), wording: message }));
  }

  @Query(() => UndoForecast, { description: 'What undoing an import would take away and put back.' })
  undoForecast(@Ctx() ctx: Context, @IdArg('The import.') id: string): Promise<UndoForecast> {
    return forecastUndo(ctx, id);
  }
}
