import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { type Services, systemContext } from '../platform/context';
import { messageOf, SetupError } from '../platform/errors';
import { linesOf } from '../platform/lines';
import { digestOf, randomToken } from '../platform/secrets';
import { addDataCommands } from './commands';
import type { Host } from './host';

// Only one process may open the embedded database, so a command typed beside a running server is run by that server.
// It listens on loopback, and takes commands only with a secret from a file that the data folder's owner alone can read.

interface Door {
  port: number;
  secret: string;
}

interface Order {
  argv: string[];
  cwd: string;
}

/** A file comes as its name, its bytes in Base64 a part at a time, and its end. */
type Reply =
  { say: string } | { file: string } | { bytes: string } | { endOfFile: true } | { failed: string } | { done: true };

const LOOPBACK = '127.0.0.1';
const doorFile = (dataDir: string): string => path.join(dataDir, 'commands.json');

/** Lets this server take commands. Returns the way to stop. */
export async function acceptCommands(services: Services): Promise<() => Promise<void>> {
  const secret = randomToken();
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    // Whoever connects and says nothing must not hold up a stop.
    socket.setTimeout(5000, () => socket.destroy());
    const lines = createInterface({ input: socket }).on('error', () => socket.destroy());
    lines.once('line', (line) => {
      const given = line.slice(0, secret.length);
      if (digestOf(given) !== digestOf(secret)) return void socket.destroy();
      socket.setTimeout(0);
      services.background.run('a command', () => obey(services, JSON.parse(line.slice(given.length)) as Order, socket));
    });
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const file = doorFile(services.config.dataDir);
  const door: Door = { port: (server.address() as AddressInfo).port, secret };
  await writeFile(file, JSON.stringify(door), { mode: 0o600 });
  return async () => {
    server.close();
    await rm(file, { force: true });
  };
}

const lineOf = (reply: Reply): string => `${JSON.stringify(reply)}\n`;

async function* linesOfFile(file: string, content: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  yield lineOf({ file });
  for await (const bytes of content) yield lineOf({ bytes: Buffer.from(bytes).toString('base64') });
  yield lineOf({ endOfFile: true });
}

async function obey(services: Services, { argv, cwd }: Order, socket: Socket): Promise<void> {
  const reply = (message: Reply): void => void socket.write(lineOf(message));
  const program = new Command().exitOverride();
  addDataCommands(program, {
    cwd,
    say: (say) => reply({ say }),
    save: (file, content) => pipeline(linesOfFile(file, content), socket, { end: false }),
    withDatabase: (work) => work(systemContext(services)),
  });
  try {
    await program.parseAsync(argv, { from: 'user' });
    reply({ done: true });
  } catch (error) {
    reply({ failed: messageOf(error) });
  }
  socket.end();
}

/** Has the running server carry out a command. False if it takes none yet, because it is still starting. */
export async function handOver(dataDir: string, order: Order, host: Pick<Host, 'say' | 'save'>): Promise<boolean> {
  let socket: Socket;
  try {
    const { port, secret } = JSON.parse(await readFile(doorFile(dataDir), 'utf8')) as Door;
    socket = connect(port, LOOPBACK);
    await once(socket, 'connect');
    socket.write(`${secret}${JSON.stringify(order)}\n`);
  } catch {
    return false;
  }

  const replies = repliesOn(socket);
  async function* content(): AsyncGenerator<Buffer> {
    for (let reply = await replies.next(); 'bytes' in reply.value; reply = await replies.next()) {
      yield Buffer.from(reply.value.bytes, 'base64');
    }
  }
  // The server may have fewer rights than this process, so it cannot choose what is written.
  const named = order.argv.map((word) => path.resolve(order.cwd, word));
  for await (const reply of replies) {
    if ('done' in reply) break;
    if ('say' in reply) host.say(reply.say);
    if ('file' in reply && named.includes(reply.file)) await host.save(reply.file, content());
  }
  return true;
}

async function* repliesOn(socket: Socket): AsyncGenerator<Reply, never> {
  for await (const line of linesOf(socket)) {
    const reply = JSON.parse(line) as Reply;
    if ('failed' in reply) throw new SetupError(reply.failed);
    yield reply;
  }
  throw new SetupError('The running server stopped before it had finished the command.');
}
