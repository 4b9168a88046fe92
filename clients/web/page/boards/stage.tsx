// What every screen with a board looks like: the board between its players, and a panel beside or below it.
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, Dialog } from '../kit/controls';
import { motionTime } from '../kit/preferences';
import { playSound } from '../kit/sounds';
import { online } from '../server/connection';
import type { About, Board } from '../server/messages';
import { effectsOf } from '../server/state';
import { words } from '../words';
import { DominoBoard } from './domino_board';
import { MillBoard } from './mill_board';
import { OwareBoard } from './oware_board';
import { PlayerStrip, type Clocks } from './players';
import type { BoardProps } from './props';

function GameBoard(props: BoardProps) {
  const { state } = props.board;
  const onMove = online.value ? props.onMove : undefined;
  switch (state.game) {
    case 'merrills':
      return <MillBoard {...props} onMove={onMove} board={{ ...props.board, state }} />;
    case 'oware':
      return <OwareBoard {...props} onMove={onMove} board={{ ...props.board, state }} />;
    case 'dominoes':
      return <DominoBoard {...props} onMove={onMove} board={{ ...props.board, state }} />;
  }
}

function useSounds({ ply, last, state }: Board) {
  const heard = useRef(ply);
  useEffect(() => {
    // Sowing makes its own, unless it is not shown.
    if (ply === heard.current + 1 && (state.game !== 'oware' || motionTime() === 0)) {
      const gains =
        effectsOf(last, 'man_taken').length > 0 || effectsOf(last, 'tile_played').some(({ points }) => points > 0);
      playSound(gains ? 'gain' : ({ merrills: 'man', oware: 'seed', dominoes: 'tile' } as const)[state.game]);
    }
    heard.current = ply;
  }, [ply]);
}

function Heading({ about }: { about: About }) {
  const [showsRules, setShowsRules] = useState(false);
  return (
    <header class="spread heading">
      <h1>
        {about.title} <small>{about.subtitle}</small>
      </h1>
      <Button kind="tool" label={words.board.rules} onClick={() => setShowsRules(true)} />
      {showsRules && (
        <Dialog title={words.board.rules} onClose={() => setShowsRules(false)}>
          {about.explanation.map((paragraph) => (
            <p>{paragraph}</p>
          ))}
        </Dialog>
      )}
    </header>
  );
}

interface StageProps extends BoardProps {
  about: About;
  clocks?: Clocks;
  /** Laid over the board, or along its side. */
  extra?: ComponentChildren;
  /** Whether a phone shows the panel above the board, since its words come first. */
  leadsWithWords?: boolean;
  children: ComponentChildren;
}

export function Stage({ about, clocks, extra, leadsWithWords, children, ...props }: StageProps) {
  const { board, seats, bottom } = props;
  useSounds(board);
  const strip = (seat: number) => (
    <PlayerStrip seat={seat} seats={seats} state={board.state} bottom={bottom} clocks={clocks} />
  );
  return (
    <div
      class={`stage ${leadsWithWords ? 'words-first' : ''}`}
      data-game={about.game}
      data-players={seats.length}
      data-ply={board.ply}
    >
      <div class="play">
        <div class="players">{seats.slice(1).map((_, at) => strip(((bottom + at) % seats.length) + 1))}</div>
        <div class="board">
          <GameBoard {...props} />
          {extra}
        </div>
        <div class="players own">{strip(bottom)}</div>
      </div>
      <div class="panel card">
        <Heading about={about} />
        {children}
      </div>
    </div>
  );
}
