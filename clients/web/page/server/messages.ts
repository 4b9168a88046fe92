// What the server and the page say to each other. docs/web-messages.md describes it.
import type { Move, Seat, State } from './state';

export interface Choice extends Move {
  text: string;
}

export interface Board<GameState extends State = State> {
  state: GameState;
  ply: number;
  last: Move | null;
  choices: Choice[];
  story: string[];
  ending: string[];
}

export interface About {
  game: State['game'];
  title: string;
  subtitle: string;
  explanation: string[];
}

export interface Player {
  side: string;
  name: string;
  /** Its level. */
  bot: string | null;
  mine?: boolean;
  open?: boolean;
  away?: boolean;
}

export interface ListedMove {
  move: string;
  seat: Seat;
  number: string;
}

export interface BoardView {
  about: About;
  seats: Player[];
  board: Board;
}

export interface TableView extends BoardView {
  table: string;
  revision: number;
  place: number | null;
  shared: boolean;
  moves: ListedMove[];
  covered: boolean;
  clocks: number[];
  running: Seat | null;
  draw_offer: Seat | null;
  proposal: { verb: 'undo' | 'rematch'; by: Seat[]; awaits_you: boolean } | null;
  offers_draws: boolean;
  offers_help: boolean;
  can_undo: boolean;
  thinking: boolean;
  hint: { move: string; reason: string } | null;
  notices: string[];
  rating: string;
  next: string;
}

export type Grade = 'best' | 'good' | 'doubtful' | 'mistake' | 'blunder' | 'forced';

export interface LineMove extends ListedMove {
  node: number;
  others: { node: number; move: string }[];
  comment: string;
  grade: Grade | null;
}

/** Chances are in thousandths, for the seat that moves. */
export interface MoveValue {
  move: string;
  chance: number;
  mate: number | null;
  line: string[];
  book: boolean;
  tables: string | null;
}

export interface Review {
  seats: {
    accuracy: number | null;
    doubtful: number;
    mistake: number;
    blunder: number;
    luck: number | null;
    chances: number[];
  }[];
  moves: { seat: Seat; grade: Grade }[];
  puzzles: number;
}

export interface Verdict extends ListedMove {
  grade: Grade;
  before: number;
  after: number;
  text: string;
  best: string[];
  luck: number | null;
}

export interface StudyView extends BoardView {
  ending: string[];
  node: number;
  line: LineMove[];
  game_nodes: number[];
  values: MoveValue[];
  depth: number;
  tables: string | null;
  progress: number | null;
  review: Review | null;
  verdict: Verdict | null;
  retrying: boolean;
  trouble: string;
  warnings: string[];
  games: number;
  record: string;
}

export interface PuzzleView extends BoardView {
  solver: Seat;
  number: number;
  grade: number;
  task: string;
  status: 'open' | 'solved' | 'shown';
  remark: string;
  line: string[];
  shown: number;
  solved: number;
  total: number;
}

export interface LessonView extends BoardView {
  number: number;
  length: number;
  text: string;
  passed: boolean;
  nudge: string | null;
  answer: string | null;
}

export interface GameEntry {
  name: State['game'];
  title: string;
  blurb: string;
  max_players: number;
  variants: { name: string; label: string; players: number; teams: boolean }[];
  settings: { key: string; label: string; help: string; values?: string[]; min?: number }[];
}

export interface Greeting {
  visitor: string;
  owner: boolean;
  private: boolean;
  games: GameEntry[];
}

export interface RulesAnswer extends BoardView {
  teams: boolean;
  settings: Record<string, { value: string; most: number }>;
  ratings: [number, number];
}

export interface Invitation {
  about: About;
  players: Player[];
  seats: Seat[];
  open: boolean;
  clock: [number, number] | null;
  help: boolean;
}

export interface Link {
  url: string;
  qr: string[];
}

export interface Links {
  seats: (Link & { seat: Seat })[];
  watch: Link;
  own: Link | null;
}

export interface ListedGame {
  game: State['game'];
  title: string;
  date: string;
  players: string;
  plies: number;
  result: string | null;
  secret: boolean;
  saved?: string;
  table?: string;
}

export interface Library {
  games: ListedGame[];
  unreadable: string[];
  ratings: { person: string; title: string; rating: string; games: number }[];
  tallies: { person: string; title: string; opponent: string; won: number; drawn: number; lost: number }[];
}

export interface Download {
  name: string;
  text: string;
}

export interface RulesFields {
  game: string;
  variant?: string;
  players?: number;
  teams?: boolean;
  rules?: string;
  position?: string;
}

export type SeatChoice = { kind: 'here' | 'friend'; name?: string } | { kind: 'bot'; level: string };

export type StudySource =
  RulesFields | { saved: string } | { table: string; key?: string } | { file: Blob; number?: number };

type Nothing = object;

/** For each verb, its fields and those of its answer. */
export interface Verbs {
  hello: [{ visitor?: string; owner?: string }, Greeting];
  ping: [Nothing, Nothing];
  rules: [RulesFields, RulesAnswer];
  start: [RulesFields & { seats: SeatChoice[]; clock: string; help: boolean; pace: number }, { table: string }];
  invitation: [{ table: string; key: string }, { invitation: Invitation } | { place: number }];
  join: [{ table: string; key: string; name: string }, { place: number }];
  games: [{ unfinished?: boolean }, Library];
  resume: [{ saved: string; pace: number }, { table: string }];
  export: [{ saved: string }, Download];
  delete: [{ saved?: string; table?: string }, Nothing];
  sit: [{ table: string; place?: number }, Nothing];
  watch: [{ table: string; key: string }, Nothing];
  analyse: [StudySource & { moves?: string[] }, Nothing];
  puzzle: [{ game: string; number?: number; grade?: number }, Nothing];
  lesson: [{ game: string; number?: number }, Nothing];
  leave: [Nothing, Nothing];
  move: [{ seat: Seat; move: string; revision: number }, Nothing];
  resign: [{ seat: Seat }, Nothing];
  draw: [{ seat: Seat }, Nothing];
  undo: [{ revision: number }, Nothing];
  rematch: [Nothing, Nothing];
  decline: [Nothing, Nothing];
  hint: [Nothing, Nothing];
  reveal: [Nothing, Nothing];
  look: [{ number: number }, { board: Board }];
  links: [Nothing, Links];
  play: [{ move: string }, Nothing];
  go: [{ number: number }, Nothing];
  review: [Nothing, Nothing];
  best: [Nothing, Nothing];
  retry: [Nothing, Nothing];
  play_on: [{ seats: SeatChoice[]; pace: number }, { table: string }];
  answer: [Nothing, Nothing];
  next: [Nothing, Nothing];
  download: [Nothing, Download];
}

export type Verb = keyof Verbs;
export type Fields<V extends Verb> = Verbs[V][0];
export type Answer<V extends Verb> = Verbs[V][1];

export type Incoming =
  | { type: 'ack'; id: number }
  | { type: 'refusal'; id: number; code: string; reason: string }
  | { type: 'view'; id: number; view: unknown };
