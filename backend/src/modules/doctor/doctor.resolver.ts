import { Args, Ctx, ObjectType, Query, Resolver } from 'type-graphql';
import type { Message } from '../../contract/message';
import type { Context } from '../../platform/context';
import { enumOf, Shown, WordingScalar } from '../../platform/graphql';
import { type Diagnosis, DoctorArgs, getDiagnoses } from './doctor.service';
import { VERDICTS } from './finding';

const VerdictEnum = enumOf('Verdict', 'A problem needs mending; a warning may be meant.', VERDICTS);

@ObjectType('Diagnosis', { description: "One check of the server's set-up." })
class DiagnosisType implements Diagnosis {
  @Shown(() => WordingScalar, 'What was checked.')
  subject!: Message;

  @Shown(() => VerdictEnum, 'How it stands.')
  verdict!: Diagnosis['verdict'];

  @Shown(() => WordingScalar, 'What was found and, unless all is well, what to do.')
  wording!: Message;
}

@Resolver()
export class DoctorResolver {
  @Query(() => [DiagnosisType], { description: 'What `sprigbook doctor` checks. For administrators.' })
  diagnoses(@Ctx() ctx: Context, @Args() args: DoctorArgs): Promise<Diagnosis[]> {
    return getDiagnoses(ctx, args);
  }
}
