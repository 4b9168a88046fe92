import { signal } from '@preact/signals';

/** A signal that the browser remembers, where it lets the page store anything. */
export function stored<Value>(name: string, usual: Value) {
  const key = `parlour.${name}`;
  const value = signal(usual);
  try {
    value.value = (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? usual;
    value.subscribe((now) => {
      if (now !== usual) localStorage.setItem(key, JSON.stringify(now));
      else localStorage.removeItem(key);
    });
  } catch {
    // It then lasts as long as the page does.
  }
  return value;
}
