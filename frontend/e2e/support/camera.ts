import type { Page } from '@playwright/test';
import QRCode from 'qrcode';

/** Gives the page a camera that films a canvas. Call it before the page loads. */
export async function addFakeCamera(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const scene = new Image();
    Reflect.set(window, 'cameraScene', scene);
    navigator.mediaDevices.getUserMedia = () => {
      setInterval(() => {
        const context = canvas.getContext('2d')!;
        context.fillStyle = '#8a9';
        context.fillRect(0, 0, 640, 480);
        if (scene.complete && scene.naturalWidth > 0) context.drawImage(scene, 170, 90);
      }, 100);
      return Promise.resolve(canvas.captureStream());
    };
  });
}

export async function holdUp(page: Page, text: string): Promise<void> {
  const picture = await QRCode.toDataURL(text, { width: 300 });
  await page.evaluate((src) => Object.assign(Reflect.get(window, 'cameraScene'), { src }) && undefined, picture);
}

/** Takes the label out of view for long enough that the scanner forgets it. */
export async function putDown(page: Page): Promise<void> {
  await page.evaluate(async () => {
    (Reflect.get(window, 'cameraScene') as HTMLImageElement).removeAttribute('src');
    await new Promise((resolve) => setTimeout(resolve, 2500));
  });
}
