import type { Board, Player } from '../server/messages';
import type { Seat, State } from '../server/state';

/** A move to point out. The first is the strongest. */
export interface Suggestion {
  move: string;
  label?: string;
}

export interface BoardProps<GameState extends State = State> {
  board: Board<GameState>;
  seats: Player[];
  /** The seat that is nearest. */
  bottom: Seat;
  /** The move stays on the board until this has settled. */
  onMove?: (move: string) => Promise<unknown>;
  /** In place of moves, for setting up a position. */
  onTouch?: (target: string) => void;
  suggestions?: Suggestion[];
  /** Whether the end of a hand stays until the player goes on. */
  holdsHands?: boolean;
}
