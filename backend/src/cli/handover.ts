import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { type Services, systemContext } from '../platform/context';
import { messageOf, SetupError } from '../platform/errors';
import { digestOf, randomToken } from '../platform/secrets';
import { addDataCommands } from './commands';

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

type Reply = { say: string } | { failed: string } | { done: true };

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

async function obey(services: Services, { argv, cwd }: Order, socket: Socket): Promise<void> {
  const reply = (message: Reply): void => void socket.write(`${JSON.stringify(message)}\n`);
  const program = new Command().exitOverride();
  addDataCommands(program, {
    cwd,
    say: (say) => reply({ say }),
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
export async function handOver(dataDir: string, order: Order, say: (line: string) => void): Promise<boolean> {
  let socket: Socket;
  try {
    const { port, secret } = JSON.parse(await readFile(doorFile(dataDir), 'utf8')) as Door;
    socket = connect(port, LOOPBACK);
    await once(socket, 'connect');
    socket.write(`${secret}${JSON.stringify(order)}\n`);
  } catch {
    return false;
  }

  for await (const line of createInterface({ input: socket })) {
    const reply = JSON.parse(line) as Reply;
    if ('failed' in reply) throw new SetupError(reply.failed);
    if ('done' in reply) return true;
    say(reply.say);
  }
  throw new SetupError('The running server stopped before it had finished the command.');
}
