// The one WebSocket. It comes back by itself, and says when it is gone.
import { signal } from '@preact/signals';
import { stored } from '../kit/storage';
import { words } from '../words';
import type { Answer, Fields, Greeting, Incoming, Verb } from './messages';

export class Refusal extends Error {
  constructor(
    readonly code: string,
    reason: string,
  ) {
    super(reason);
  }
}

export const online = signal(false);
export const greeting = signal<Greeting | null>(null);
export const ownerToken = stored<string | undefined>('owner', undefined);

const visitorToken = stored<string | undefined>('visitor', undefined);
const heartbeat = 5000;
const unanswered = new Map<number, { resolve: (answer: never) => void; reject: (refusal: Refusal) => void }>();
let socket: WebSocket | null = null;
let lastId = 0;
let failures = 0;
let heardSincePing = true;
let onView: (id: number, view: unknown) => void = () => undefined;

/** The id that the next request will have, which the views of an activity that it begins will carry. */
export const nextId = () => lastId + 1;

export function listenForViews(listener: typeof onView) {
  onView = listener;
}

export function ask<V extends Verb>(verb: V, fields: Fields<V>): Promise<Answer<V>> {
  const { file, ...rest } = fields as { file?: Blob };
  const id = ++lastId;
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) {
      reject(new Refusal('offline', words.offline));
      return;
    }
    unanswered.set(id, { resolve, reject });
    const text = JSON.stringify({ id, do: verb, ...rest });
    socket.send(file ? new Blob([text, '\n', file]) : text);
  });
}

function hear(event: MessageEvent<string>) {
  const message = JSON.parse(event.data) as Incoming;
  heardSincePing = true;
  if (message.type === 'view') {
    onView(message.id, message.view);
    return;
  }
  const waiting = unanswered.get(message.id);
  unanswered.delete(message.id);
  if (message.type === 'ack') waiting?.resolve(message as never);
  else waiting?.reject(new Refusal(message.code, message.reason));
}

async function greet() {
  greeting.value = await ask('hello', { visitor: visitorToken.value, owner: ownerToken.value });
  visitorToken.value = greeting.value.visitor;
  failures = 0;
  online.value = true;
}

/** Gives the connection up, and makes another. */
export function reconnect() {
  if (!socket) return;
  socket.onclose = socket.onmessage = socket.onopen = null;
  socket.close();
  socket = null;
  online.value = false;
  for (const { reject } of unanswered.values()) reject(new Refusal('offline', words.offline));
  unanswered.clear();
  setTimeout(connect, Math.min(100 * 2 ** failures++, 2000));
}

function connect() {
  socket = new WebSocket(new URL('socket', location.href).href.replace(/^http/, 'ws'));
  heardSincePing = true;
  socket.onopen = () => void greet().catch(reconnect);
  socket.onmessage = hear;
  socket.onclose = reconnect;
}

export function stayConnected() {
  connect();
  // A connection that the network has dropped looks open until something is sent.
  let unsent = 0;
  setInterval(() => {
    // A ping waits behind a large file, which is as good a sign while it goes.
    const before = unsent;
    unsent = socket?.bufferedAmount ?? 0;
    const isSending = Math.abs(before - unsent) > 1000;
    if (!heardSincePing && !isSending) {
      reconnect();
      return;
    }
    heardSincePing = false;
    ask('ping', {}).catch(() => undefined);
  }, heartbeat);
  addEventListener('offline', reconnect);
}
