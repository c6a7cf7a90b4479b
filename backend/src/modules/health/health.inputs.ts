import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { healthChecks, type ProblemKind, TREATMENT_LIMITS } from '../../contract/health';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { flag, id, oneOf, text, whole } from '../../platform/shapes';
import { plantIds } from '../plants/plant.inputs';
import { ProblemKindEnum } from '../problems/problem.entity';
import { careDay } from '../schedules/schedule.inputs';

@InputType({ description: 'Plants that have a problem.' })
export class AffectedPlantsInput {
  @Required(msg('Plant ids'), plantIds, 'Up to 5,000 plants of one collection.')
  plantIds!: string[];

  @Optional(msg('Quarantine id'), id, 'A location to move them to. Each remembers where it stood.')
  quarantineId?: string | null;
}

@InputType({ description: 'A new problem.' })
export class OpenProblemInput extends AffectedPlantsInput {
  @Required(msg('Kind'), oneOf(ProblemKindEnum), 'What sort of problem it is.')
  kind!: ProblemKind;

  @Required(msg('Name'), text(healthChecks.problemName), 'Up to 100 characters.')
  name!: string;

  @Optional(msg('Note'), text(checks.notes), 'Up to 1,000 characters.')
  note?: string | null;

  @Optional(msg('Date'), careDay, 'The day it was noticed: today unless given, and never later.')
  openedOn?: Day | null;
}

@InputType({ description: 'Changes to a problem. An absent field is kept; null clears it.' })
export class UpdateProblemInput {
  @Kept(msg('Kind'), oneOf(ProblemKindEnum), 'What sort of problem it is.')
  kind?: ProblemKind;

  @Kept(msg('Name'), text(healthChecks.problemName), 'Up to 100 characters.')
  name?: string;

  @Optional(msg('Note'), text(checks.notes), 'Up to 1,000 characters.')
  note?: string | null;

  @Kept(msg('Date'), careDay, 'The day it was noticed.')
  openedOn?: Day;
}

@InputType({ description: 'How a problem ends.' })
export class CloseProblemInput {
  @Optional(msg('Date'), careDay, 'The day it was over: today unless given, and never later.')
  closedOn?: Day | null;

  @Optional(msg('Keeps quarantine'), flag, 'True leaves its plants in quarantine, to be returned later.')
  keepsQuarantine?: boolean | null;
}

@InputType({ description: "Some of a problem's plants." })
export class ProblemPlantsInput {
  @Optional(msg('Plant ids'), plantIds, 'All of its plants unless given.')
  plantIds?: string[] | null;
}

@InputType({ description: "A quarantine for a problem's plants." })
export class QuarantineInput extends ProblemPlantsInput {
  @Required(msg('Location id'), id, 'Where they are to stand.')
  locationId!: string;
}

@InputType({ description: "A treatment for a problem's plants, once or in several rounds." })
export class TreatProblemInput extends ProblemPlantsInput {
  @Required(msg('Treatment'), text(healthChecks.treatment), 'What is used or done, up to 200 characters.')
  treatment!: string;

  @Optional(
    msg('Date'),
    careDay,
    'The first round: today unless given. It is logged as done, unless it is still to come.',
  )
  date?: Day | null;

  @Optional(msg('Times'), whole(1, TREATMENT_LIMITS.times), 'How many rounds there are in all: 1 unless given.')
  times?: number | null;

  @Optional(msg('Every days'), whole(1, TREATMENT_LIMITS.everyDays), 'The days between rounds.')
  everyDays?: number | null;
}

@ArgsType()
export class ProblemListArgs extends PageArgs {
  @Optional(msg('Is open'), flag, 'Only those that are open, or only those that are closed.')
  isOpen?: boolean | null;
}
