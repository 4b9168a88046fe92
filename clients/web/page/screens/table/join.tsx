import { useEffect } from 'preact/hooks';
import { nameOf } from '../../boards/players';
import { Input, Pending, useTitle } from '../../kit/controls';
import { ownName } from '../../kit/preferences';
import { href, navigate } from '../../kit/router';
import { act, useAnswer } from '../../server/activity';
import { words } from '../../words';
import { longestName } from '../start/new_game';
import { Picture } from '../start/pictures';

/** A link takes no seat until a person says so, since a chat program may open it for a preview. */
export function Join({ table, linkKey: key }: { table: string; linkKey: string }) {
  useTitle(words.join.title);
  const { value: answer, refusal } = useAnswer('invitation', { table, key });
  const sit = (place: number) => navigate(href('table', table, place), { replaces: true });
  useEffect(() => {
    if (answer && 'place' in answer) sit(answer.place);
  }, [answer]);
  if (refusal || !answer || 'place' in answer) return <Pending refusal={refusal} />;

  const { about, players, seats, open, clock, help } = answer.invitation;
  async function join(event: Event) {
    event.preventDefault();
    const joined = await act('join', { table, key, name: ownName.value });
    if (joined) sit(joined.place);
  }
  return (
    <form class="card game narrow" onSubmit={(event) => void join(event)}>
      <Picture game={about.game} />
      <div class="stack">
        <h1>{open ? words.join.title : words.join.moveTitle}</h1>
        <p>
          {[about.title, about.subtitle, clock && words.form.clockOf(clock[0] / 60_000, clock[1] / 1000)]
            .filter(Boolean)
            .join(' · ')}
        </p>
        <ul class="plain">
          {players.map(({ side, name, bot }, at) => (
            <li>
              <bdi class="name">{nameOf(players, at + 1)}</bdi>{' '}
              <small>
                {[name && side, bot && words.seat.bot(bot), seats.includes(at + 1) && words.join.you]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </li>
          ))}
        </ul>
        {!open && <p class="note wrong">{words.join.taken}</p>}
        {help && <small>{words.join.help}</small>}
        {open && (
          <Input
            label={words.form.name}
            value={ownName.value}
            longest={longestName}
            onChange={(name) => (ownName.value = name)}
          />
        )}
        <button class="button primary">{words.join.take}</button>
      </div>
    </form>
  );
}
