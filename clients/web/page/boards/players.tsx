// The strips above and below a board, which say who sits there and how they stand.
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Icon } from '../kit/icons';
import type { Player } from '../server/messages';
import type { Seat, State } from '../server/state';
import { words } from '../words';
import { Man } from './materials';

export interface Clocks {
  times: number[];
  running: Seat | null;
}

export function nameOf(seats: Player[], seat: Seat): string {
  const player = seats[seat - 1];
  if (!player) return '';
  const isYou = player.mine && seats.filter(({ mine }) => mine).length === 1;
  return player.name || (isYou ? words.seat.you : player.side);
}

function clockFace(milliseconds: number) {
  const seconds = Math.ceil(Math.max(milliseconds, 0) / 1000);
  const two = (number: number) => String(number).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`}:${two(seconds % 60)}`;
}

function Clock({ time, isRunning }: { time: number; isRunning: boolean }) {
  const since = useMemo(() => performance.now(), [time, isRunning]);
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTick(performance.now()), 200) : 0;
    return () => clearInterval(timer);
  }, [isRunning]);
  const left = isRunning ? time - (performance.now() - since) : time;
  return (
    <span
      role="timer"
      aria-label={words.seat.clock}
      class={`clock ${isRunning ? 'running' : ''} ${left < 10_000 ? 'low' : ''}`}
    >
      {clockFace(left)}
    </span>
  );
}

const SmallMan = ({ seat }: { seat: Seat }) => (
  <svg class="small-man" viewBox="-1.2 -1.2 2.4 2.4" aria-hidden="true">
    <Man seat={seat} />
  </svg>
);

/** The men or the tiles that a seat has yet to play. */
function Holding({ state, seat }: { state: State; seat: Seat }) {
  if (state.game === 'oware') return null;
  const isMills = state.game === 'merrills';
  const length = (isMills ? state.in_hand : state.hand_sizes)[seat - 1] ?? 0;
  return (
    <span class="holding" role="img" aria-label={(isMills ? words.seat.inHand : words.seat.tiles)(length)}>
      {isMills ? Array.from({ length }, () => <SmallMan seat={seat} />) : <i class="tile-back" />}
      {(length > 0 || !isMills) && <small>{length}</small>}
    </span>
  );
}

interface StripProps {
  seat: Seat;
  seats: Player[];
  state: State;
  bottom: Seat;
  clocks?: Clocks;
}

export function PlayerStrip({ seat, seats, state, bottom, clocks }: StripProps) {
  const player = seats[seat - 1];
  const name = nameOf(seats, seat);
  const time = clocks?.times[seat - 1];
  const notes = [
    name !== player?.side && player?.side,
    player?.bot && (state.players > 2 ? player.bot : words.seat.bot(player.bot)),
    state.teams && Math.abs(seat - bottom) === 2 && words.seat.partner,
    player?.open ? words.seat.open : player?.away && words.seat.away,
  ];
  return (
    <div class={`player ${state.turn === seat ? 'to-move' : ''}`}>
      <span class="emblem">
        {state.game === 'merrills' ? <SmallMan seat={seat} /> : <Icon name={player?.bot ? 'bot' : 'person'} />}
      </span>
      <span class="who">
        <bdi class="name">{name}</bdi>
        <small>{notes.filter(Boolean).join(' · ')}</small>
        {state.turn === seat && <span class="unseen">{words.seat.toMove}</span>}
      </span>
      <Holding state={state} seat={seat} />
      {state.game === 'dominoes' && (
        <span class="score">
          <span class="unseen">{words.seat.score}</span>
          {state.scores[seat - 1]}
        </span>
      )}
      {time !== undefined && <Clock time={time} isRunning={clocks?.running === seat} />}
    </div>
  );
}
