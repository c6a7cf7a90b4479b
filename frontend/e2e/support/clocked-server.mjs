// The built server with a clock that the test which forked it can move: each message is a number of days to add.
import { createRequire } from 'node:module';

const load = createRequire(new URL('../../../backend/dist/', import.meta.url));
const { startServer } = load('./app/server');
const { issueInvite, inviteUrl } = load('./modules/accounts/invite.service');
const { readConfig } = load('./platform/config');
const { systemContext } = load('./platform/context');
const { DAY_MS } = load('./platform/durations');

let daysAhead = 0;
const { services } = await startServer(readConfig(process.env), {
  now: () => new Date(Date.now() + daysAhead * DAY_MS),
});
const ctx = systemContext(services);

process.on('message', (days) => {
  daysAhead += Number(days);
  process.send?.(daysAhead);
});
process.on('disconnect', () => process.exit());
process.send?.(inviteUrl(ctx, await issueInvite(ctx, {})));
