import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { NoSuchKey, NotFound, paginateListObjectsV2, S3, S3ServiceException } from '@aws-sdk/client-s3';
import { loadConfig, NODE_REGION_CONFIG_FILE_OPTIONS, NODE_REGION_CONFIG_OPTIONS } from '@smithy/core/config';
import type { Logger } from 'pino';
import type { Bucket } from './config';
import { messageOf, propertyOf, SetupError } from './errors';
import { checkedKey, type FileStore, isFileKey, type StoredFile } from './files';
import { OutageError } from './outages';

const DEFAULT_REGION = 'us-east-1';
const POOL = { maxSockets: 500 };

function clientOf({ endpoint, region, credentials }: Bucket): S3 {
  // Later releases of the library need Node 22, so package.json pins this one. Its notice would break the JSON log.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
  return new S3({
    endpoint,
    region,
    credentials,
    // Other makers' stores seldom have a host name for each bucket, or take Amazon's newer checksums.
    forcePathStyle: endpoint !== undefined,
    requestChecksumCalculation: 'WHEN_REQUIRED',
    responseChecksumValidation: 'WHEN_REQUIRED',
    // A photo holds its socket for as long as a phone takes to download it.
    requestHandler: { connectionTimeout: 5000, socketTimeout: 30_000, httpAgent: POOL, httpsAgent: POOL },
  });
}

/** A bucket that refuses is a wrong setting. One that is silent may be back soon, and the server can start without it. */
async function checkedClient(bucket: Bucket, log: Logger): Promise<S3> {
  const s3 = clientOf(bucket);
  try {
    await s3.listObjectsV2({ Bucket: bucket.name, MaxKeys: 1 });
  } catch (err) {
    if (propertyOf(err, 'name') === 'CredentialsProviderError') {
      throw new SetupError(`${bucket.setting} needs credentials. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY.`);
    }
    if (err instanceof S3ServiceException && (err.$metadata.httpStatusCode ?? 500) < 500) {
      throw new SetupError(`Cannot open ${bucket.setting} (${err.name}): ${err.message}`);
    }
    log.warn({ err }, `${bucket.setting} does not answer, so what needs it will fail until it does`);
  }
  return s3;
}

/** With a default of our own, since the library's would ask the network for one. */
const regionOfProfile = (): Promise<string> =>
  loadConfig({ ...NODE_REGION_CONFIG_OPTIONS, default: DEFAULT_REGION }, NODE_REGION_CONFIG_FILE_OPTIONS)();

async function connectTo(bucket: Bucket, log: Logger): Promise<S3> {
  const region = bucket.region ?? (await regionOfProfile());
  try {
    return await checkedClient({ ...bucket, region }, log);
  } catch (refusal) {
    if (bucket.region || region === DEFAULT_REGION) throw refusal;
    // The profile's region may be meant for other things than this bucket.
    const s3 = await checkedClient({ ...bucket, region: DEFAULT_REGION }, log).catch(() => undefined);
    if (!s3) throw refusal;
    log.warn(
      `${bucket.setting} refuses the AWS profile's region, ${region}, so ${DEFAULT_REGION} is used. Set AWS_REGION`,
    );
    return s3;
  }
}

/** Files in an S3 bucket. Unless given credentials, the library finds them in the usual AWS variables and files. */
export async function openBucketStore(bucket: Bucket, log: Logger): Promise<FileStore & { close(): void }> {
  const s3 = await connectTo(bucket, log);
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket: bucket.name, Key: checkedKey(key) });
  function fail(error: unknown): never {
    throw new OutageError('bucket', `${bucket.setting} failed: ${messageOf(error)}`);
  }

  return {
    async put(key: string, content: Uint8Array | Readable): Promise<void> {
      // In memory, since a stream cannot be sent again after a failed try. No file is larger than a photo.
      const Body = content instanceof Readable ? await buffer(content) : content;
      await s3.putObject({ ...at(key), Body }).catch(fail);
    },
    async open(key: string): Promise<Readable | undefined> {
      const found = await s3
        .getObject(at(key))
        .catch((error) => (error instanceof NoSuchKey ? undefined : fail(error)));
      return found?.Body instanceof Readable ? found.Body : undefined;
    },
    async sizeOf(key: string): Promise<number | undefined> {
      const found = await s3
        .headObject(at(key))
        .catch((error) => (error instanceof NotFound ? undefined : fail(error)));
      return found?.ContentLength;
    },
    async remove(key: string): Promise<void> {
      await s3.deleteObject(at(key)).catch(fail);
    },
    async *list(folder?: string): AsyncGenerator<StoredFile> {
      try {
        for await (const page of paginateListObjectsV2({ client: s3 }, { Bucket: bucket.name, Prefix: folder })) {
          for (const { Key: key, Size: size = 0, LastModified: storedAt } of page.Contents ?? []) {
            if (key && storedAt && isFileKey(key)) yield { key, size, storedAt };
          }
        }
      } catch (error) {
        fail(error);
      }
    },
    close: () => s3.destroy(),
  };
}
