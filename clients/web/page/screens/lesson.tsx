import { useEffect } from 'preact/hooks';
import { Stage } from '../boards/stage';
import { Button, Pending, useTitle } from '../kit/controls';
import { Icon } from '../kit/icons';
import { href, useKept } from '../kit/router';
import { act, useActivity } from '../server/activity';
import { ask } from '../server/connection';
import type { GameEntry, LessonView } from '../server/messages';
import { words } from '../words';
import { lastChoice, startGame } from './start/choice';

export function Lesson({ game }: { game: GameEntry }) {
  useTitle(words.home.lesson);
  const [kept, keep] = useKept<number>();
  const { value: view, refusal } = useActivity<LessonView>(() =>
    ask('lesson', { game: game.name, number: kept() ?? undefined }),
  );
  useEffect(() => {
    if (view) keep(view.number);
  }, [view?.number]);
  if (refusal || !view) return <Pending refusal={refusal} />;

  const { number, length, passed, nudge, answer } = view;
  return (
    <Stage
      about={view.about}
      board={view.board}
      seats={view.seats.map((seat, at) => ({ ...seat, bot: null, mine: at === 0 }))}
      bottom={1}
      onMove={(move) => act('play', { move })}
      suggestions={answer ? [{ move: answer }] : []}
    >
      <label class="stack tight">
        <small>{words.lesson.title(number, length)}</small>
        <progress max={length} value={passed ? number : number - 1} />
      </label>
      <div class="status" role="status">
        <p class={passed ? 'task right' : 'task'}>
          {passed && <Icon name="right" />} {view.text}
        </p>
        {nudge !== null && !answer && (
          <p class="note wrong">
            {words.lesson.wrong} {nudge}
          </p>
        )}
        {answer && <p class="note">{words.lesson.answer(answer)}</p>}
      </div>
      {!passed && <Button key="show" icon="hint" label={words.lesson.show} onClick={() => act('answer', {})} />}
      {passed && number < length && (
        <Button key="next" kind="primary" label={words.lesson.next} onClick={() => act('next', {})} leads />
      )}
      {passed && number === length && (
        <div class="row fill">
          <Button kind="primary" label={words.lesson.play} onClick={() => startGame(game, lastChoice(game))} leads />
          <a class="button" href={href('puzzle', game.name)}>
            {words.lesson.puzzles}
          </a>
        </div>
      )}
    </Stage>
  );
}
