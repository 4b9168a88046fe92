// Routes are in the fragment, so no token in a link reaches a proxy's log.
import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';

const partsOf = (hash: string) => hash.split('/').slice(1);

/** `visit` tells apart two visits to one route. */
export const route = signal({ parts: partsOf(location.hash), visit: 0 });

function follow() {
  route.value = { parts: partsOf(location.hash), visit: route.value.visit + 1 };
  scrollTo(0, 0);
}

addEventListener('popstate', follow);

export const href = (...parts: (string | number | undefined)[]) =>
  '#/' + parts.filter((part) => part !== undefined).join('/');

export function navigate(to: string, { replaces = false, kept = null }: { replaces?: boolean; kept?: unknown } = {}) {
  history[replaces ? 'replaceState' : 'pushState'](kept, '', to);
  follow();
}

/** A value that this entry of the browser's history keeps, through a reload or a lost connection. */
export function useKept<Value>(): [() => Value | null, (value: Value) => void] {
  const kept = useRef({ value: history.state as Value | null, timer: 0, visit: route.value.visit }).current;
  const keep = (value: Value) => {
    kept.value = value;
    // Browsers limit how often the history may be written.
    clearTimeout(kept.timer);
    kept.timer = setTimeout(() => {
      if (route.value.visit === kept.visit) history.replaceState(value, '');
    }, 200);
  };
  return [() => kept.value, keep];
}
