import { SetupError } from '../../platform/errors';

export interface Cipher {
  /** Tells apart what different keys have written: the public key, or `unencrypted`. */
  name: string;
  seal(content: Uint8Array): Promise<Uint8Array>;
  /** Undefined if it has been altered. */
  open(sealed: Uint8Array): Promise<Uint8Array | undefined>;
}

export const isCipherName = (name: string): boolean => /^(?:unencrypted|age1\w{58})$/.test(name);

const asItIs = (content: Uint8Array): Promise<Uint8Array> => Promise.resolve(content);

/** The library is loaded only for a server that has a key. */
export async function cipherOf(identity: string | undefined): Promise<Cipher> {
  if (!identity) return { name: 'unencrypted', seal: asItIs, open: asItIs };
  const { Decrypter, Encrypter, identityToRecipient } = await import('age-encryption');
  // The library's own message would show the key.
  const recipient = await Promise.resolve(identity)
    .then(identityToRecipient)
    .catch(() => {
      throw new SetupError('BACKUP_KEY has a wrong character in it. Copy it again.');
    });
  const [encrypter, decrypter] = [new Encrypter(), new Decrypter()];
  encrypter.addRecipient(recipient);
  decrypter.addIdentity(identity);
  return {
    name: recipient,
    seal: (content) => encrypter.encrypt(content),
    open: (sealed) => decrypter.decrypt(sealed).catch(() => undefined),
  };
}

export async function newBackupKey(): Promise<string> {
  return (await import('age-encryption')).generateX25519Identity();
}
