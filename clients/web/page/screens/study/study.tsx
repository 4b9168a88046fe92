import { useEffect, useState } from 'preact/hooks';
import { MoveList, Steps } from '../../boards/move_list';
import { Stage } from '../../boards/stage';
import { Button, Pending, saveFile, Select, useTitle } from '../../kit/controls';
import { ownName, pace } from '../../kit/preferences';
import { href, navigate, useKept } from '../../kit/router';
import { act, useActivity } from '../../server/activity';
import { ask } from '../../server/connection';
import type { Player, SeatChoice, StudySource, StudyView } from '../../server/messages';
import { words } from '../../words';
import { usualBot } from '../start/choice';
import { Editor } from './editor';
import { bestFew, ChanceBar, EngineLines, showsEngine } from './engine_lines';
import { study, type KeptStudy } from './open_record';
import { gamePlyOf, goToGamePly, NextMistake, ReviewSummary, VerdictNote } from './review';

/** The player takes the seat to move, unless the game was theirs against bots. */
async function playOn({ seats, board }: StudyView) {
  const hadBots = seats.some(({ bot }) => bot) && seats.some(({ bot }) => !bot);
  const choices = seats.map(({ bot }, at): SeatChoice => {
    if (!hadBots) return at + 1 === board.state.turn ? { kind: 'here' } : usualBot;
    return bot ? { kind: 'bot', level: bot.slice(bot.indexOf(' ') + 1) } : { kind: 'here' };
  });
  const started = await act('play_on', { seats: choices, pace: pace() });
  if (started) navigate(href('table', started.table));
}

/** The player's own seat, if it is known; or else those of the people; or else all. */
function followedSeats({ seats }: StudyView, own?: number) {
  const where = (holds: (player: Player) => unknown) => seats.flatMap((each, at) => (holds(each) ? [at + 1] : []));
  const named = where(({ name }) => name && name === ownName.value);
  return own ? [own] : ([named, where(({ bot }) => !bot)].find(({ length }) => length) ?? where(() => true));
}

function Notes({ view }: { view: StudyView }) {
  const { board, verdict, retrying, line, ending } = view;
  const told = [...(verdict ? [] : board.story.slice(-1)), ...(ending.length ? ending : board.ending)].join(' ');
  return (
    <div class="status" role="status">
      {retrying ? <p class="note ask">{words.review.retrying}</p> : told && <p>{told}</p>}
      {verdict && <VerdictNote view={view} verdict={verdict} />}
      {[line[board.ply - 1]?.comment, view.trouble, ...view.warnings].filter(Boolean).map((text) => (
        <p class="note">{text}</p>
      ))}
    </div>
  );
}

function OpenStudy({ view, source, seat }: { view: StudyView; source: StudySource; seat?: number }) {
  const [isEditing, setIsEditing] = useState(false);
  const { board, seats, line, review, progress } = view;
  const { state } = board;
  if (isEditing && state.game !== 'dominoes')
    return <Editor view={view} start={state} onClose={() => setIsEditing(false)} />;

  const own = followedSeats(view, seat);
  const followed = own[0] ?? 1;
  const bottom = state.game === 'dominoes' ? (state.seat ?? 1) : followed;
  const go = (ply: number) => act('go', { number: line[ply - 1]?.node ?? 0 });
  const showsValues = showsEngine.value && !view.retrying;
  const hasGame = view.game_nodes.length > 0;
  return (
    <Stage
      about={view.about}
      board={board}
      seats={seats}
      bottom={bottom}
      onMove={(move) => act('play', { move })}
      suggestions={
        showsValues
          ? view.values.slice(0, bestFew).map(({ move, chance }) => ({ move, label: words.percent(chance) }))
          : []
      }
      extra={showsValues && <ChanceBar view={view} bottom={bottom} />}
    >
      <Steps ply={board.ply} length={line.length} onGo={go}>
        {review && <NextMistake view={view} review={review} seats={own} />}
      </Steps>
      {progress !== null && (
        <label class="stack tight">
          {words.review.progress}
          <progress max={100} value={progress} />
        </label>
      )}
      {hasGame && !review && progress === null && (
        <Button kind="primary" icon="review" label={words.review.start} onClick={() => act('review', {})} />
      )}
      <Notes view={view} />
      {review && <ReviewSummary view={view} review={review} seat={followed} />}
      <EngineLines view={view} />
      <MoveList moves={line} ply={board.ply} onGo={go} onBranch={(number) => act('go', { number })} />
      {hasGame && gamePlyOf(view) < board.ply && (
        <Button label={words.study.backToGame} onClick={() => goToGamePly(view, gamePlyOf(view) + 1)} />
      )}
      {'file' in source && view.games > 1 && (
        <Select
          label={words.study.whichGame(view.games)}
          value={`${source.number ?? 1}`}
          options={Array.from({ length: view.games }, (_, at) => [`${at + 1}`, `${at + 1}`])}
          onChange={(number) => study({ file: source.file, number: Number(number) })}
        />
      )}
      <div class="tools">
        <Button
          kind="tool"
          icon="play"
          label={words.study.playOn}
          disabled={!state.turn}
          onClick={() => playOn(view)}
        />
        {state.game !== 'dominoes' && (
          <Button kind="tool" icon="edit" label={words.study.setUp} onClick={() => setIsEditing(true)} />
        )}
        <Button kind="tool" icon="open" label={words.study.open} onClick={() => navigate(href('analyse'))} />
        <Button
          kind="tool"
          icon="download"
          label={words.table.download}
          onClick={() => act('download', {}).then(saveFile)}
        />
      </div>
    </Stage>
  );
}

/** With no source in the route, it is the one that the visit has kept. */
export function Study(props: { source?: StudySource; isReviewed?: boolean }) {
  useTitle(words.study.title);
  const [kept, keep] = useKept<KeptStudy>();
  const source = props.source ?? kept()?.source;
  const { value: view, refusal } = useActivity<StudyView>(async () => {
    const { record, moves, isReviewed = props.isReviewed } = kept() ?? {};
    if (!source) throw new Error(words.noSuchPage);
    await ask('analyse', record ? { file: new Blob([record]), moves } : source);
    if (isReviewed) await act('review', {});
  });
  useEffect(() => {
    if (!view || !source) return;
    const moves = view.line.slice(0, view.board.ply).map(({ move }) => move);
    keep({ ...kept(), source, record: view.record, moves, isReviewed: !!view.review || view.progress !== null });
  }, [view]);
  return view && source && !refusal ? (
    <OpenStudy view={view} source={source} seat={kept()?.seat} />
  ) : (
    <Pending refusal={refusal} />
  );
}
