import { Ctx, ID, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg, Shown } from '../../platform/graphql';
import { CreateApiTokenInput } from './account.inputs';
import { ApiToken } from './api-token.entity';
import { createApiToken, type IssuedApiToken, listApiTokens, revokeApiToken } from './api-token.service';

@ObjectType({ description: 'A token that has just been made.' })
class NewApiToken implements IssuedApiToken {
  @Shown(() => String, 'Send it as `Authorization: Bearer …`. It is shown only this once.')
  token!: string;

  @Shown(() => ApiToken, 'Its record.')
  apiToken!: ApiToken;
}

@Resolver()
export class ApiTokenResolver {
  @Query(() => [ApiToken], { description: 'Your API tokens, newest first.' })
  apiTokens(@Ctx() ctx: Context): Promise<ApiToken[]> {
    return listApiTokens(ctx);
  }

  @Mutation(() => NewApiToken, {
    description: 'Makes a token. It cannot make tokens, change credentials, manage members or administer.',
  })
  createApiToken(
    @Ctx() ctx: Context,
    @InputArg(() => CreateApiTokenInput) input: CreateApiTokenInput,
  ): Promise<NewApiToken> {
    return createApiToken(ctx, input);
  }

  @Mutation(() => ID, { description: 'Stops one of your tokens at once.' })
  revokeApiToken(@Ctx() ctx: Context, @IdArg('The token.') id: string): Promise<string> {
    return revokeApiToken(ctx, id);
  }
}
