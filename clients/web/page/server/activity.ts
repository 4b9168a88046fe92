// How a screen talks to the server.
import { useEffect, useState } from 'preact/hooks';
import { toast } from '../kit/toast';
import { ask, listenForViews, nextId, online, Refusal } from './connection';
import type { Answer, Fields, Verb } from './messages';

export const reasonOf = (error: unknown) => {
  const { message } = error as Error;
  return message.charAt(0).toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? '' : '.');
};

/** Asks, and shows any refusal. */
export async function act<V extends Verb>(verb: V, fields: Fields<V>): Promise<Answer<V> | null> {
  try {
    return await ask(verb, fields);
  } catch (error) {
    toast(reasonOf(error));
    return null;
  }
}

interface Progress<Value> {
  value?: Value;
  refusal?: string;
}

/** Runs a request now, and again whenever a dependency changes or the connection comes back. */
function useRequest<Value>(run: (show: (value: Value) => void) => Promise<unknown>, dependencies: unknown[]) {
  const [progress, setProgress] = useState<Progress<Value>>({});
  useEffect(() => {
    let isWanted = true;
    const show = (value: Value) => {
      if (isWanted) setProgress({ value });
    };
    if (online.value) {
      run(show).catch((error: unknown) => {
        if (isWanted && !(error instanceof Refusal && error.code === 'offline')) {
          setProgress((before) => ({ ...before, refusal: reasonOf(error) }));
        }
      });
    }
    return () => (isWanted = false);
  }, [online.value, ...dependencies]);
  return progress;
}

/** The last good answer stays beside a later refusal. */
export function useAnswer<V extends Verb>(verb: V, fields: Fields<V>, again?: unknown) {
  return useRequest<Answer<V>>((show) => ask(verb, fields).then(show), [JSON.stringify(fields), again]);
}

/** The views of the activity that `begin` asks for, with its first request. */
export function useActivity<View>(begin: () => Promise<unknown>): Progress<View> {
  useEffect(() => () => void ask('leave', {}).catch(() => undefined), []);
  return useRequest<View>((show) => {
    const own = nextId();
    listenForViews((id, view) => {
      if (id === own) show(view as View);
    });
    return begin();
  }, []);
}
