/** Makes a request safe to send twice. `crypto.randomUUID` is missing over plain http. */
export const newClientKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');
