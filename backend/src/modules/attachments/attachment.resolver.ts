import { Args, Ctx, FieldResolver, ID, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { Plant } from '../plants/plant.entity';
import { attachmentsOfPlant } from './attachment-store';
import { Attachment } from './attachment.entity';
import { AttachmentInput } from './attachment.inputs';
import { deleteAttachment, updateAttachment } from './attachment.service';

const AttachmentPage = pageType('AttachmentPage', Attachment);

@Resolver(() => Attachment)
export class AttachmentResolver {
  @Mutation(() => Attachment, { description: 'Renames an attachment.' })
  updateAttachment(
    @Ctx() ctx: Context,
    @IdArg('The attachment.') id: string,
    @InputArg(() => AttachmentInput) input: AttachmentInput,
  ): Promise<Attachment> {
    return updateAttachment(ctx, id, input);
  }

  @Mutation(() => ID, { description: 'Moves an attachment to the bin.' })
  deleteAttachment(@Ctx() ctx: Context, @IdArg('The attachment.') id: string): Promise<string> {
    return deleteAttachment(ctx, id);
  }

  @FieldResolver(() => String, { description: 'The path that downloads it. It takes the Bearer token.' })
  url(@Root() attachment: Attachment): string {
    return `/api/attachments/${attachment.id}`;
  }
}

@Resolver(() => Plant)
export class PlantAttachmentsResolver {
  @FieldResolver(() => AttachmentPage, { description: 'Its receipts, permits and other PDFs, the earliest first.' })
  attachments(@Ctx() ctx: Context, @Root('id') id: string, @Args() args: PageArgs): Promise<Page<Attachment>> {
    return attachmentsOfPlant.page(ctx, id, args);
  }
}
