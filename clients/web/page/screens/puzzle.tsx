import { useEffect } from 'preact/hooks';
import { Steps } from '../boards/move_list';
import { Stage } from '../boards/stage';
import { Button, Pending, Select, useTitle } from '../kit/controls';
import { Icon } from '../kit/icons';
import { href, navigate, useKept } from '../kit/router';
import { act, useActivity } from '../server/activity';
import { ask } from '../server/connection';
import type { PuzzleView } from '../server/messages';
import { words } from '../words';

export function Puzzle({ game, grade }: { game: string; grade?: number }) {
  useTitle(words.home.puzzles);
  const [kept, keep] = useKept<number>();
  const { value: view, refusal } = useActivity<PuzzleView>(() =>
    ask('puzzle', { game, grade, number: kept() ?? undefined }),
  );
  useEffect(() => {
    if (view) keep(view.number);
  }, [view?.number]);
  if (refusal || !view) return <Pending refusal={refusal} />;

  const { status, remark, line, solver } = view;
  const next = (wanted = grade) => navigate(href('puzzle', game, wanted || undefined), { replaces: true });
  return (
    <Stage
      about={view.about}
      board={view.board}
      seats={view.seats.map((seat, at) => ({ ...seat, bot: null, mine: at + 1 === solver }))}
      bottom={solver}
      onMove={(move) => act('play', { move })}
    >
      <div class="status" role="status">
        <small>
          {words.puzzle.title(view.number)} · {view.grade ? words.puzzle.grade(view.grade) : words.puzzle.own}
        </small>
        {status === 'open' ? (
          <p class="task">
            {words.puzzle.side(view.seats[solver - 1]?.side ?? '')} {view.task}
          </p>
        ) : (
          <strong class={status === 'solved' ? 'right' : ''}>
            {status === 'solved' && <Icon name="right" />} {words.puzzle[status](line[0] ?? '')}
          </strong>
        )}
        {remark && <p class={status === 'open' ? 'note wrong' : 'task'}>{remark}</p>}
      </div>
      {status === 'open' ? (
        <Button key="answer" label={words.puzzle.answer} onClick={() => act('answer', {})} />
      ) : (
        <Button key="next" kind="primary" label={words.puzzle.next} onClick={() => next()} leads />
      )}
      {line.length > 1 && (
        <div>
          <small>
            {words.puzzle.follows}: {line.slice(1).join(' ')}
          </small>
          <Steps ply={view.shown} length={line.length} onGo={(number) => act('go', { number })} />
        </div>
      )}
      <Select
        label={words.puzzle.grades}
        help={words.puzzle.progress(view.solved, view.total)}
        value={`${grade ?? 0}`}
        options={[0, 1, 2, 3, 4, 5].map((each) => [`${each}`, each ? words.puzzle.grade(each) : words.puzzle.anyGrade])}
        onChange={(value) => next(Number(value))}
      />
    </Stage>
  );
}
