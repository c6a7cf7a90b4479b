import { Int, ObjectType } from 'type-graphql';
import { CALL_OUTCOMES, type CallResult } from '../../contract/calling-out';
import { enumOf, Shown, ShownIfSet } from '../graphql';

const CallOutcomeEnum = enumOf('CallOutcome', 'How a call to an outside address went.', CALL_OUTCOMES);

/** Stored as JSON. */
@ObjectType({ description: "One try at a delivery. The answer's body is never read." })
export class CallTry implements CallResult {
  @Shown(() => String, 'When, as an ISO instant.')
  at!: string;

  @Shown(() => CallOutcomeEnum, 'How it went.')
  outcome!: CallResult['outcome'];

  @ShownIfSet(() => Int, 'The HTTP status, if an answer came.')
  status!: number | null;
}
