import { signal } from '@preact/signals';

export const toastText = signal('');
let timer = 0;

/** Says something for a few seconds. */
export function toast(text: string) {
  toastText.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => (toastText.value = ''), 6000);
}
