import { isIP } from 'node:net';
import path from 'node:path';
import envPaths from 'env-paths';
import { isEmail } from '../contract/checks';
import { SetupError } from './errors';
import { isHostOrSubnet } from './http/private-hosts';
import { withEncodedCredentials } from './url-credentials';

export interface Address {
  host: string;
  port: number;
}

export interface Bucket {
  /** What messages call it. */
  setting: 'S3_BUCKET' | 'BACKUP_TO';
  name: string;
  /** Undefined for Amazon's own. */
  endpoint: string | undefined;
  /** Undefined for that of the AWS profile. */
  region: string | undefined;
  /** Undefined for those of the usual AWS variables and files. */
  credentials?: { accessKeyId: string; secretAccessKey: string };
}

/** A prefix is empty, or ends in a slash. */
export type BackupPlace = { folder: string } | { bucket: Bucket; prefix: string };

export interface BackupSettings {
  place: BackupPlace;
  /** For how many days, weeks and months a backup is kept. */
  keep: Record<'daily' | 'weekly' | 'monthly', number>;
  /** The age identity that encrypts them, if one does. */
  key: string | undefined;
}

export interface SignOnSettings {
  issuer: string;
  clientId: string;
  clientSecret: string | undefined;
  /** What the button calls the provider. */
  name: string;
  scopes: string;
  groupsClaim: string;
  /** Who may make an account. */
  signUp: 'invite' | 'anyone' | { group: string };
  adminGroup: string | undefined;
}

export interface Config extends Address {
  /** The largest collection zip that may be imported. */
  maxImportMb: number;
  /** How long deleted things wait in the bin. */
  binDays: number;
  /** An origin with no path and no closing slash. */
  publicUrl: string;
  dataDir: string;
  databaseUrl: string | undefined;
  /** Where files are kept, if not in the data folder. */
  bucket: Bucket | undefined;
  /** Undefined when there are no scheduled backups. */
  backups: BackupSettings | undefined;
  metrics: Address | undefined;
  smtpUrl: string | undefined;
  mailFrom: string;
  /** Open-Meteo's forecast endpoint. Without it, no collection can turn the weather on. */
  weatherUrl: string | undefined;
  trustProxy: false | number | string[];
  /** The address at which others reach it: `host`, unless a container's port is published elsewhere. */
  publishedHost: string;
  /** Other sites whose pages may call the API. */
  corsOrigins: string[];
  logLevel: string;
  signOn: SignOnSettings | undefined;
  allowsPasswords: boolean;
  /** The hosts and subnets on a private network that webhooks and notifiers may call. */
  allowedPrivateHosts: string[];
  /** Undefined unless the operator names a tile server. */
  mapTiles: { url: string; credit: string } | undefined;
}

export type Environment = Readonly<Record<string, string | undefined>>;

const BUCKET_NAME = /^\w[\w.-]{2,254}$/;
const AGE_IDENTITY = /^AGE-SECRET-KEY-1[\dA-Z]{58}$/;
const TILE_ADDRESS = /^https?:\/\/[\w.-]+(?::\d{1,4})?\/(?=.*\{z\})(?=.*\{x\})(?=.*\{y\})(?:[^\s{}]|\{[xyz]\})+$/;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

/** Reads every setting. A bad one stops start-up with a line that names it, but not its value, which may be a secret. */
export function readConfig(env: Environment): Config {
  function setting<T>(name: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = env[name]?.trim();
    if (!text) return undefined;
    const value = parse(text);
    if (value === undefined) throw new SetupError(`${name} must be ${expected}.`);
    return value;
  }

  const portIn = (name: string): number | undefined =>
    setting(name, 'a number from 1 to 65535', wholeNumber(1, 65_535));
  const hostIn = (name: string, otherwise = '127.0.0.1'): string =>
    setting(name, 'an address or host name, such as 0.0.0.0', parseHost) ?? otherwise;

  const endpointIn = (name: string): string | undefined =>
    setting(name, 'an http or https address, such as https://s3.example.org', parseEndpoint);
  const regionIn = (name: string): string | undefined => setting(name, 'like eu-west-2', matching(/^[\w-]+$/));
  const usualRegion = (): string | undefined => regionIn('AWS_REGION') ?? regionIn('AWS_DEFAULT_REGION');

  function readBucket(): Bucket | undefined {
    const name = setting('S3_BUCKET', "a bucket's name alone, such as garden-photos", matching(BUCKET_NAME));
    const endpoint = endpointIn('S3_ENDPOINT');
    if (endpoint && !name) throw new SetupError('S3_BUCKET must be set when S3_ENDPOINT is.');
    return name ? { setting: 'S3_BUCKET', name, endpoint, region: usualRegion() } : undefined;
  }

  function readBackupBucket(name: string): Bucket {
    const endpoint = endpointIn('BACKUP_S3_ENDPOINT') ?? bucket?.endpoint;
    if (name === bucket?.name && endpoint === bucket.endpoint) {
      throw new SetupError('BACKUP_TO must be another bucket than S3_BUCKET.');
    }
    const accessKeyId = env.BACKUP_S3_ACCESS_KEY_ID?.trim();
    const secretAccessKey = env.BACKUP_S3_SECRET_ACCESS_KEY?.trim();
    if (!accessKeyId !== !secretAccessKey) {
      throw new SetupError('BACKUP_S3_ACCESS_KEY_ID and BACKUP_S3_SECRET_ACCESS_KEY must be set together.');
    }
    const credentials = accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey } : undefined;
    return { setting: 'BACKUP_TO', name, endpoint, region: regionIn('BACKUP_S3_REGION') ?? usualRegion(), credentials };
  }

  function parseBackupPlace(text: string): BackupPlace | 'off' | undefined {
    if (text === 'off') return text;
    const found = parseBucketPath(text);
    if (found) return { bucket: readBackupBucket(found.name), prefix: found.prefix };
    if (!path.isAbsolute(text)) return undefined;
    const folder = path.resolve(text);
    // The server takes whatever is in these for its own, and clears it out or backs it up.
    const [inData = ''] = path.relative(dataDir, folder).split(path.sep);
    if (['files', 'scratch', 'database'].includes(inData)) {
      throw new SetupError(`BACKUP_TO must not be inside ${path.join(dataDir, inData)}.`);
    }
    return { folder };
  }

  function readBackups(): BackupSettings | undefined {
    const place =
      setting('BACKUP_TO', "a folder's full path, s3://bucket, s3://bucket/folder or off", parseBackupPlace) ??
      // With both of these, an instance's data folder is scratch space.
      (databaseUrl && bucket ? 'off' : { folder: path.join(dataDir, 'backups') });
    if (place === 'off') return undefined;
    if ('folder' in place && endpointIn('BACKUP_S3_ENDPOINT')) {
      throw new SetupError('BACKUP_TO must be like s3://bucket when BACKUP_S3_ENDPOINT is set.');
    }
    const kept = (name: string, least: number): number | undefined =>
      setting(name, `a number from ${least} to 120`, wholeNumber(least, 120));
    return {
      place,
      keep: {
        daily: kept('BACKUP_KEEP_DAILY', 1) ?? 7,
        weekly: kept('BACKUP_KEEP_WEEKLY', 0) ?? 4,
        monthly: kept('BACKUP_KEEP_MONTHLY', 0) ?? 6,
      },
      key: setting('BACKUP_KEY', 'a secret key from "sprigbook backup-key" or age-keygen', matching(AGE_IDENTITY)),
    };
  }

  function readSignOn(): SignOnSettings | undefined {
    const given = (name: string): string | undefined => env[name]?.trim() || undefined;
    const issuer = setting('OIDC_ISSUER', 'an http or https address, such as https://auth.example.org', parseEndpoint);
    const clientId = given('OIDC_CLIENT_ID');
    if (!issuer !== !clientId) throw new SetupError('OIDC_ISSUER and OIDC_CLIENT_ID must be set together.');
    if (!issuer || !clientId) return undefined;
    const signUp = setting('OIDC_SIGN_UP', 'invite, anyone or group:NAME', parseSignUp) ?? 'invite';
    const adminGroup = given('OIDC_ADMIN_GROUP');
    return {
      issuer,
      clientId,
      clientSecret: given('OIDC_CLIENT_SECRET'),
      name: given('OIDC_NAME') ?? new URL(issuer).hostname,
      scopes:
        setting('OIDC_SCOPES', 'a list with spaces that includes openid', matching(/(?:^| )openid(?: |$)/)) ??
        `openid email profile${adminGroup || typeof signUp === 'object' ? ' groups' : ''}`,
      groupsClaim: given('OIDC_GROUPS_CLAIM') ?? 'groups',
      signUp,
      adminGroup,
    };
  }

  const signOn = readSignOn();
  const allowsPasswords = setting('PASSWORD_SIGN_IN', 'on or off', matching(/^(?:on|off)$/)) !== 'off';
  if (!allowsPasswords && !signOn) throw new SetupError('PASSWORD_SIGN_IN can be off only when OIDC_ISSUER is set.');
  const dataDir = path.resolve(env.DATA_DIR?.trim() || envPaths('sprigbook', { suffix: '' }).data);
  const databaseUrl = setting('DATABASE_URL', 'like postgres://user:password@host/database', parseDatabaseUrl);
  const bucket = readBucket();
  const port = portIn('PORT') ?? 4000;
  const tilesUrl = setting('MAP_TILES_URL', 'like https://tiles.example.org/{z}/{x}/{y}.png', matching(TILE_ADDRESS));
  const metricsPort = portIn('METRICS_PORT');
  return {
    port,
    maxImportMb: setting('MAX_IMPORT_MB', 'a number of megabytes from 20', wholeNumber(20, 1_000_000)) ?? 5120,
    binDays: setting('BIN_DAYS', 'a number of days from 1 to 3650', wholeNumber(1, 3650)) ?? 30,
    host: hostIn('HOST'),
    publishedHost: hostIn('PUBLISH_HOST', hostIn('HOST')),
    publicUrl:
      setting('PUBLIC_URL', 'an http or https address with no path, such as https://plants.example.org', parseOrigin) ??
      `http://localhost:${port}`,
    dataDir,
    databaseUrl,
    bucket,
    backups: readBackups(),
    metrics: metricsPort ? { port: metricsPort, host: hostIn('METRICS_HOST') } : undefined,
    smtpUrl: setting('SMTP_URL', 'like smtp://user:password@host:587, or smtps://…', parseSmtpUrl),
    mailFrom:
      setting('MAIL_FROM', 'like plants@example.org or Sprigbook <plants@example.org>', parseSender) ??
      'Sprigbook <sprigbook@localhost>',
    weatherUrl: setting('WEATHER_URL', 'an address such as https://api.open-meteo.com/v1/forecast', parseEndpoint),
    trustProxy: setting('TRUST_PROXY', 'a number of hops, or a list of addresses and subnets', parseProxies) ?? false,
    corsOrigins:
      setting('CORS_ORIGINS', 'a list of origins, such as https://dashboard.example.org', parseOrigins) ?? [],
    signOn,
    allowsPasswords,
    allowedPrivateHosts:
      setting('ALLOWED_PRIVATE_HOSTS', 'a list of host names, addresses and subnets, with no ports', parseHosts) ?? [],
    mapTiles: tilesUrl ? { url: tilesUrl, credit: env.MAP_TILES_CREDIT?.trim() ?? '' } : undefined,
    logLevel:
      setting('LOG_LEVEL', `one of ${LOG_LEVELS.join(', ')}`, (text) => LOG_LEVELS.find((level) => level === text)) ??
      'info',
  };
}

/** A number of hops believes whoever connects, where a list of addresses believes only the proxy. */
export function believesStrangers({ trustProxy, publishedHost }: Config): boolean {
  return typeof trustProxy === 'number' && trustProxy > 0 && !/^(127\.|::1$|localhost$)/.test(publishedHost);
}

function wholeNumber(min: number, max: number): (text: string) => number | undefined {
  return (text) => (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined);
}

function parseSignUp(text: string): SignOnSettings['signUp'] | undefined {
  const group = /^group:(.+)$/.exec(text)?.[1];
  return group ? { group } : (['invite', 'anyone'] as const).find((each) => each === text);
}

function parseHosts(text: string): string[] | undefined {
  const entries = text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  return entries.every(isHostOrSubnet) ? entries : undefined;
}

function parseHost(text: string): string | undefined {
  return isIP(text) || /^[a-z0-9.-]+$/i.test(text) ? text : undefined;
}

function parseOrigin(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return undefined;
  const url = new URL(text);
  return url.href === `${url.origin}/` ? url.origin : undefined;
}

function parseOrigins(text: string): string[] | undefined {
  const origins = text.split(',').map((entry) => parseOrigin(entry.trim()));
  return origins.every((origin) => origin !== undefined) ? origins : undefined;
}

function parseBucketPath(text: string): { name: string; prefix: string } | undefined {
  const [, name = '', folders = ''] = /^s3:\/\/([^/]+)((?:\/\w[\w.-]*)*)\/?$/.exec(text) ?? [];
  return BUCKET_NAME.test(name) ? { name, prefix: `${folders}/`.slice(1) } : undefined;
}

function matching(pattern: RegExp): (text: string) => string | undefined {
  return (text) => (pattern.test(text) ? text : undefined);
}

function parseEndpoint(text: string): string | undefined {
  return /^https?:\/\//i.test(text) && URL.canParse(text) ? text : undefined;
}

function parseDatabaseUrl(text: string): string | undefined {
  return /^postgres(ql)?:\/\//.test(text) ? withEncodedCredentials(text) : undefined;
}

function parseSmtpUrl(text: string): string | undefined {
  const url = withEncodedCredentials(text);
  return /^smtps?:\/\/./.test(url) && URL.canParse(url) ? url : undefined;
}

function parseSender(text: string): string | undefined {
  const address = /<(.+)>$/.exec(text)?.[1] ?? text;
  return isEmail(address) || /^[^\s@]+@localhost$/.test(address) ? text : undefined;
}

function parseProxies(text: string): Config['trustProxy'] | undefined {
  if (['off', 'false'].includes(text)) return false;
  if (/^\d+$/.test(text)) return Number(text);
  const entries = text.split(',').map((entry) => entry.trim());
  return entries.every(isSubnet) ? entries : undefined;
}

function isSubnet(entry: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(entry)) return true;
  const [address = '', bits = '1', ...rest] = entry.split('/');
  const version = isIP(address);
  return version !== 0 && rest.length === 0 && wholeNumber(1, version === 4 ? 32 : 128)(bits) !== undefined;
}
