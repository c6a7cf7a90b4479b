import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { paginateListObjectsV2, S3 } from '@aws-sdk/client-s3';
import pg from 'pg';
import type * as Throwaway from '../../../scripts/throwaway-postgres.mjs';
import { freePort } from '../support/storage';

const ROOT = path.join(__dirname, '../../..');
const cleanUps: Array<() => unknown> = [];

afterAll(async () => {
  for (const cleanUp of cleanUps.reverse()) await cleanUp();
});

/** Waits for something to come true, and gives it. */
export async function until<T>(check: () => T | Promise<T>) {
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(50)) {
    const result = await check();
    if (result) return result;
  }
  throw new Error(`Never came true: ${String(check)}`);
}

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'sprigbook-cluster-'));
  cleanUps.push(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

export const AWKWARD_PASSWORD = `12#p@ss/w?rd:50%off '"$&é`;

/** The files of a self-signed certificate for loopback. */
export function makeCertificate() {
  const cwd = temporaryFolder();
  const request = 'req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost';
  const names = 'subjectAltName=DNS:localhost,IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-addext', names], { cwd, stdio: 'pipe' });
  return { key: path.join(cwd, 'key.pem'), cert: path.join(cwd, 'cert.pem') };
}

/** Runs a server until the file's tests end, and waits until `isReady` stops failing. */
async function daemon(program: string, args: string[], env: object, isReady: () => Promise<unknown>) {
  const child = spawn(program, args, {
    cwd: temporaryFolder(),
    env: { PATH: `${process.env.PATH}${path.delimiter}/usr/sbin`, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let said = '';
  child.stderr.on('data', (chunk) => (said += chunk));
  await once(child, 'spawn').catch(() => {
    throw new Error(`These tests need "${program}" on PATH. See CONTRIBUTING.md.`);
  });
  const ended = once(child, 'close');
  cleanUps.push(() => (child.kill('SIGKILL'), ended));
  await until(() => {
    if (child.exitCode !== null) throw new Error(`${program} did not start: ${said}`);
    return isReady().then(Boolean, () => false);
  });
}

/** A PostgreSQL that the tests of this file may stop. */
export async function startPostgres() {
  const script: typeof Throwaway = Reflect.get(globalThis, 'requireNatively')(`${ROOT}/scripts/throwaway-postgres.mjs`);
  const postgres = await script.throwawayPostgres();
  cleanUps.push(postgres.remove);

  async function open(url: string) {
    const client = new pg.Client(url).on('error', () => undefined);
    await client.connect();
    return client;
  }
  async function query(url: string, text: string) {
    const client = await open(url);
    return (await client.query(text).finally(() => client.end())).rows;
  }
  async function newDatabase() {
    const name = `garden_${randomBytes(4).toString('hex')}`;
    await query(postgres.url, `CREATE DATABASE ${name}`);
    const url = Object.assign(new URL(postgres.url), { pathname: name }).href;
    return { url, open: () => open(url), query: (text: string) => query(url, text) };
  }
  return { ...postgres, newDatabase };
}

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;
export type Database = Awaited<ReturnType<Postgres['newDatabase']>>;

/** A way to a port that can be cut and mended, as a network can. */
async function relayTo(target: number) {
  const port = await freePort();
  const sockets: Socket[] = [];
  const server = createServer((near) => {
    const far = connect(target, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => [near, far].map((each) => each.destroy())));
    near.pipe(far).pipe(near);
  });
  const mend = () => once(server.listen(port, '127.0.0.1'), 'listening');
  function cut() {
    server.close();
    for (const socket of sockets.splice(0)) socket.destroy();
  }
  await mend();
  cleanUps.push(cut);
  return { port, cut, mend };
}

/** SeaweedFS on loopback, with one empty bucket. */
export async function startBucket() {
  const keys = { AWS_ACCESS_KEY_ID: 'gardener', AWS_SECRET_ACCESS_KEY: randomBytes(12).toString('hex') };
  const flags = ['-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false', '-master.peers=none'];
  flags.push('-master.volumeSizeLimitMB=16', '-volume.max=30', '-volume.minFreeSpace=0', '-s3', '-s3.port.iceberg=0');
  let port = 0;
  for (const part of ['master', 'volume', 'filer', 's3']) {
    port = await freePort();
    flags.push(`-${part}.port=${port}`, `-${part}.port.grpc=${await freePort()}`);
  }
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  process.env.AWS_EC2_METADATA_DISABLED = 'true';
  const s3 = new S3({
    endpoint: `http://127.0.0.1:${port}`,
    region: 'us-east-1',
    forcePathStyle: true,
    credentials: { accessKeyId: keys.AWS_ACCESS_KEY_ID, secretAccessKey: keys.AWS_SECRET_ACCESS_KEY },
  });
  const Bucket = 'photos';
  await daemon('weed', ['server', ...flags], keys, () => s3.listBuckets());
  cleanUps.push(() => s3.destroy());
  await s3.createBucket({ Bucket });

  const relay = await relayTo(port);
  return {
    ...relay,
    settings: { ...keys, S3_BUCKET: Bucket, S3_ENDPOINT: `http://127.0.0.1:${relay.port}` },
    keys: async () => (await s3.listObjectsV2({ Bucket })).Contents?.map(({ Key }) => Key) ?? [],
    async objects(Prefix: string) {
      const pages = [];
      for await (const page of paginateListObjectsV2({ client: s3 }, { Bucket, Prefix }))
        pages.push(page.Contents ?? []);
      return pages.flat();
    },
    read: async (Key?: string) => (await s3.getObject({ Bucket, Key })).Body!.transformToByteArray(),
    remove: (Key?: string) => s3.deleteObject({ Bucket, Key }),
  };
}

/** Gives its origin. */
export async function startNtfy() {
  const address = `127.0.0.1:${await freePort()}`;
  await daemon('ntfy', ['serve', '--listen-http', address], {}, () => fetch(`http://${address}/v1/health`));
  return `http://${address}`;
}

/** nginx with the configuration in docs/operators/scaling.md, on loopback and without TLS. Gives its origin. */
export async function startNginx(upstreams: string[]) {
  const address = `127.0.0.1:${await freePort()}`;
  const remaining = [...upstreams];
  const documented = /```nginx\n([^`]+)```/
    .exec(readFileSync(`${ROOT}/docs/operators/scaling.md`, 'utf8'))![1]!
    .replace(/server [\d.]+:4000/g, () => `server ${new URL(remaining.shift()!).host}`)
    .replace(/listen .*;/, `listen ${address};`)
    .replace(/ssl_certificate.*/g, '');
  const folder = temporaryFolder();
  chmodSync(folder, 0o755);
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${kind};`);
  writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
     http { access_log off; ${temporary.join(' ')} ${documented} }`,
  );
  await daemon('nginx', ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], {}, () =>
    fetch(`http://${address}/healthz`),
  );
  return `http://${address}`;
}
