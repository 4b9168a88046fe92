// A game as `query state` and `query effects` give it. docs/schemas has the whole of each.

/** From 1. */
export type Seat = number;

interface CommonState {
  variant: string;
  rules: Record<string, string | number>;
  players: number;
  teams: boolean;
  turn: Seat | null;
  places: number[] | null;
  scores: number[];
}

export interface MillPoint {
  name: string;
  x: number;
  y: number;
  man: Seat | null;
}

export interface MillState extends CommonState {
  game: 'merrills';
  position: string;
  size: number;
  points: MillPoint[];
  links: [string, string][];
  mills: { seat: Seat; points: string[] }[];
  in_hand: number[];
}

export interface OwareState extends CommonState {
  game: 'oware';
  position: string;
  houses: { name: string; seat: Seat; seeds: number }[];
}

export interface LaidTile {
  tile: string;
  faces: [number, number];
}

export interface DominoTable {
  ends: { arm: string; face: number }[];
  count: number | null;
  layout: { line: LaidTile[]; up: LaidTile[]; down: LaidTile[]; spinner: number | null; lead: number };
}

export interface FinishedHand extends DominoTable {
  number: number;
  seats: { tiles: string[]; pips: number; points: number }[];
}

export interface DominoState extends CommonState, DominoTable {
  game: 'dominoes';
  /** An onlooker has neither. */
  seat?: Seat;
  hand?: string[];
  hand_sizes: number[];
  boneyard: number;
  last_hand: FinishedHand | null;
}

export type State = MillState | OwareState | DominoState;

export type Effect =
  | { type: 'man_placed'; point: string }
  | { type: 'man_moved'; from: string; to: string }
  | { type: 'mill_closed'; points: string[] }
  | { type: 'man_taken'; point: string }
  | { type: 'seeds_sown'; seat: Seat; from: string; houses: string[] }
  | { type: 'seeds_captured'; houses: string[]; seeds: number }
  | { type: 'tile_played'; tile: string; arm: string; points: number }
  | { type: 'capture_forfeited' | 'row_swept' | 'tiles_drawn' | 'passed' | 'hand_ended' | 'hand_dealt' };

export interface Move {
  move: string;
  effects: Effect[];
}

export function effectsOf<Type extends Effect['type']>(move: Move | null | undefined, type: Type) {
  return (move?.effects ?? []).filter((effect): effect is Effect & { type: Type } => effect.type === type);
}
