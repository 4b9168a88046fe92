import { once } from 'node:events';
import WebSocket from 'ws';
import type { Answer, Fields, SeatChoice, TableView, Verb } from '../../page/server/messages';

/** What a page is to the server, with no browser. */
export class Client {
  view!: TableView;
  visitor = '';
  private lastId = 0;
  private readonly answers = new Map<number, { resolve: (answer: never) => void; reject: (error: Error) => void }>();
  private onChange: () => void = () => undefined;

  private constructor(readonly socket: WebSocket) {
    socket.on('error', () => undefined);
    socket.on('close', () => {
      for (const { reject } of this.answers.values()) reject(new Error('closed'));
      this.onChange();
    });
    socket.on('message', (data) => {
      const message = JSON.parse(String(data));
      if (message.type === 'view') {
        this.view = message.view;
        this.onChange();
        return;
      }
      if (message.type === 'ack') this.answers.get(message.id)?.resolve(message as never);
      else this.answers.get(message.id)?.reject(new Error(`${message.code}: ${message.reason}`));
      this.answers.delete(message.id);
    });
  }

  static async connect(url: string, hello: Fields<'hello'> = {}, options?: WebSocket.ClientOptions) {
    const client = new Client(new WebSocket(`${url}socket`, options));
    await once(client.socket, 'open');
    client.visitor = (await client.ask('hello', hello)).visitor;
    return client;
  }

  ask<V extends Verb>(verb: V, fields: Fields<V>): Promise<Answer<V>> {
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.answers.set(id, { resolve, reject });
      this.socket.send(JSON.stringify({ id, do: verb, ...fields }), (error) => error && reject(new Error('closed')));
    });
  }

  /** Makes a table, and sits at it. */
  async host(game: string, seats: SeatChoice[], more: Partial<Fields<'start'>> = {}) {
    const { table } = await this.ask('start', { game, seats, clock: '', help: false, pace: 0, ...more });
    await this.ask('sit', { table });
    return table;
  }

  async invitation() {
    return (await this.ask('links', {})).seats[0].url;
  }

  async join(link: string, name = '') {
    const [table, key] = link.split('/').slice(-2);
    await this.ask('sit', { table, place: (await this.ask('join', { table, key, name })).place });
  }

  async until(holds: (view: TableView) => unknown) {
    while (!holds(this.view)) {
      if (this.socket.readyState !== WebSocket.OPEN) throw new Error('closed');
      await new Promise<void>((resolve) => (this.onChange = resolve));
    }
  }

  /** Waits for its turn, and makes one of the legal moves. False if the game is over instead. */
  async move(pick = (moves: number) => this.view.board.ply % moves) {
    await this.until(({ board }) => board.choices.length || !board.state.turn);
    const { board, revision } = this.view;
    if (!board.state.turn) return false;
    await this.ask('move', { seat: board.state.turn, move: board.choices[pick(board.choices.length)].move, revision });
    return true;
  }
}

export const here: SeatChoice = { kind: 'here' };
export const friend: SeatChoice = { kind: 'friend' };
export const bot = (level: number): SeatChoice => ({ kind: 'bot', level: `${level}` });
