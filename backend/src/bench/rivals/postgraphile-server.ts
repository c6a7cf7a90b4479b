// PostGraphile with its default preset and its own HTTP server, acting as a role that row-level security binds.
import { createServer, type IncomingMessage, type RequestListener } from 'node:http';
import { createRequire } from 'node:module';

interface Instance {
  getSchema(): Promise<unknown>;
  createServ(grafserv: unknown): { createHandler(): RequestListener };
}

// It is written for Node 22, and this is all that it misses in Node 20.
if (!('withResolvers' in Promise)) {
  Reflect.set(Promise, 'withResolvers', () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  });
}

// It is no dependency of the project, so there are no types to import.
const load = createRequire(`${String(process.env.POSTGRAPHILE_DIR)}/`);
const { postgraphile } = load('postgraphile') as { postgraphile: (preset: object) => Instance };
const { PostGraphileAmberPreset } = load('postgraphile/presets/amber') as Record<string, unknown>;
const { makePgService } = load('postgraphile/adaptors/pg') as { makePgService: (options: object) => unknown };
const { grafserv } = load('postgraphile/grafserv/node') as Record<string, unknown>;

const instance = postgraphile({
  extends: [PostGraphileAmberPreset],
  pgServices: [
    makePgService({ connectionString: process.env.DATABASE_URL, schemas: ['public', 'rival'], pubsub: false }),
  ],
  grafast: {
    context: ({ node }: { node: { req: IncomingMessage } }) => ({
      pgSettings: { role: 'sprigbook_rival', 'rival.session': node.req.headers.authorization?.slice('Bearer '.length) },
    }),
  },
});

void instance.getSchema().then(() => {
  const handle = instance.createServ(grafserv).createHandler();
  createServer((request, response) => {
    if (request.url === '/readyz') response.end();
    else handle(request, response);
  }).listen(Number(process.env.PORT), '127.0.0.1');
});
