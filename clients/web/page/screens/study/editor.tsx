// Setting up a position. The page only writes it down: whether it can arise is for the server to say.
import { useEffect, useState } from 'preact/hooks';
import { Stage } from '../../boards/stage';
import { Button, Input, Select } from '../../kit/controls';
import { useAnswer } from '../../server/activity';
import type { BoardView } from '../../server/messages';
import type { MillState, OwareState } from '../../server/state';
import { words } from '../../words';
import { settingsText } from '../start/choice';
import { study } from './open_record';

type Editable = MillState | OwareState;

function positionOf(state: Editable) {
  if (state.game === 'oware') {
    return [...state.houses.map(({ seeds }) => seeds), ...state.scores, state.turn === 2 ? 'N' : 'S'].join('-');
  }
  const men = state.points.map(({ man }) => '.WB'[man ?? 0]).join('');
  return `${men} ${state.turn === 2 ? 'b' : 'w'} ${state.in_hand.join(' ')} 0 ${state.turn === 2 ? 1 : 0}`;
}

/** A man comes from his side's hand while that has any. The man of the tool's own side is taken away. */
function touchPoint(state: MillState, name: string, tool: number): MillState {
  const before = state.points.find((point) => point.name === name)?.man ?? null;
  const man = tool === 0 || tool === before ? null : tool;
  const isPlacing = state.in_hand.some((men) => men > 0);
  return {
    ...state,
    mills: [],
    points: state.points.map((point) => (point.name === name ? { ...point, man } : point)),
    in_hand: state.in_hand.map((men, at) =>
      Math.max(men + (isPlacing && before === at + 1 ? 1 : 0) - (man === at + 1 ? 1 : 0), 0),
    ),
  };
}

/** Seeds pass between a house and its own store, or else the other one. */
function touchHouse(state: OwareState, name: string, tool: number): OwareState {
  const house = state.houses.find((each) => each.name === name);
  if (!house) return state;
  const added = tool === 0 ? -1 : 1;
  const store = [house.seat - 1, 2 - house.seat].find((at) => (state.scores[at] ?? 0) >= added);
  if (store === undefined || house.seeds + added < 0) return state;
  return {
    ...state,
    houses: state.houses.map((each) => (each === house ? { ...each, seeds: each.seeds + added } : each)),
    scores: state.scores.map((seeds, at) => (at === store ? seeds - added : seeds)),
  };
}

function cleared(state: Editable): Editable {
  return state.game === 'merrills'
    ? { ...state, mills: [], points: state.points.map((point) => ({ ...point, man: null })), in_hand: [0, 0] }
    : state.houses.reduce(
        (now, { name, seeds }) =>
          Array.from({ length: seeds }).reduce<OwareState>((each) => touchHouse(each, name, 0), now),
        state,
      );
}

export function Editor({ view, start, onClose }: { view: BoardView; start: Editable; onClose: () => void }) {
  const [drawn, setDrawn] = useState<Editable>({ ...start, turn: start.turn ?? 1 });
  const [typed, setTyped] = useState<string | null>(null);
  const [tool, setTool] = useState(1);
  useEffect(() => scrollTo(0, 0), []);
  const rules = {
    game: start.game,
    variant: start.variant,
    rules: settingsText(start.rules),
    position: typed ?? positionOf(drawn),
  };
  const { value: answer, refusal } = useAnswer('rules', rules);
  const state = typed !== null && answer ? (answer.board.state as Editable) : drawn;
  const change = (next: Editable) => {
    setDrawn(next);
    setTyped(null);
  };

  const sides = view.seats.map(({ side }, at): [string, string] => [`${at + 1}`, side]);
  const isMills = state.game === 'merrills';
  const counts = isMills ? state.in_hand : state.scores;
  const tools: [string, string][] = isMills
    ? [
        ...sides.map(([seat, side]): [string, string] => [seat, words.editor.place(side)]),
        ['0', words.editor.clearPoint],
      ]
    : [
        ['1', words.editor.addSeed],
        ['0', words.editor.removeSeed],
      ];
  return (
    <Stage
      about={view.about}
      board={{ state, ply: 0, last: null, choices: [], story: [], ending: [] }}
      seats={view.seats}
      bottom={1}
      onTouch={(name) => change(isMills ? touchPoint(state, name, tool) : touchHouse(state, name, tool))}
    >
      <h2>{words.editor.title}</h2>
      <Select
        label={words.editor.tool}
        value={`${tool}`}
        options={tools}
        onChange={(value) => setTool(Number(value))}
      />
      <div class="fields">
        {sides.map(([, side], at) => (
          <Input
            label={(isMills ? words.editor.inHand : words.editor.store)(side)}
            value={counts[at] ?? 0}
            range={[0, 48]}
            onChange={(value) =>
              change({
                ...state,
                [isMills ? 'in_hand' : 'scores']: counts.with(at, Math.min(Math.max(Number(value), 0), 48)),
              })
            }
          />
        ))}
        <Select
          label={words.editor.turn}
          value={`${state.turn ?? 1}`}
          options={sides}
          onChange={(value) => change({ ...state, turn: Number(value) })}
        />
        <Button label={words.editor.clear} onClick={() => change(cleared(state))} />
      </div>
      <Input label={words.editor.text} value={rules.position} onChange={setTyped} />
      {refusal && (
        <p class="note wrong" role="status">
          {refusal}
        </p>
      )}
      <div class="row fill">
        <Button kind="primary" label={words.editor.done} disabled={!!refusal} onClick={() => study(rules)} />
        <Button label={words.cancel} onClick={onClose} />
      </div>
    </Stage>
  );
}
