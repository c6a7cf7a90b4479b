import { codeInPhoto } from '../scanner/readCode';

/** Most photos have no code, and looking for a distant one in each would take longer than sending it. */
const LARGEST_SIZE = 1000;

onmessage = ({ data: photo }: MessageEvent<Blob>): void => {
  codeInPhoto(photo, LARGEST_SIZE).then(postMessage, () => postMessage(undefined));
};
