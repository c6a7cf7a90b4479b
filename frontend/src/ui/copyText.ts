import { t } from '@lingui/core/macro';
import { toast } from './toasts';

/** Copies text and says so. `select` must select the same text on the screen. */
export async function copyText(text: string, select: () => void): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast.success(t`Copied`);
  } catch {
    // Browsers keep the clipboard from pages served over plain http, where only the old command works.
    select();
    if (document.execCommand('copy')) toast.success(t`Copied`);
    else toast.info(t`The text is selected: copy it from there`);
  }
}
