import { useEffect, useState } from 'preact/hooks';
import { Materials } from './boards/materials';
import { Button, Pending } from './kit/controls';
import { href, route } from './kit/router';
import { toastText } from './kit/toast';
import { Games } from './screens/games';
import { Lesson } from './screens/lesson';
import { Puzzle } from './screens/puzzle';
import { Settings } from './screens/settings';
import { Home } from './screens/start/home';
import { NewGame } from './screens/start/new_game';
import { OpenRecord } from './screens/study/open_record';
import { Study } from './screens/study/study';
import { Join } from './screens/table/join';
import { Table } from './screens/table/table';
import { greeting, online } from './server/connection';
import type { GameEntry } from './server/messages';
import { words } from './words';

function Screen({
  parts: [name = '', first = '', second = '', third],
  games,
}: {
  parts: string[];
  games: GameEntry[];
}) {
  const game = games.find((each) => each.name === first);
  const number = second ? Number(second) : undefined;
  if (name === '') return <Home games={games} />;
  if (name === 'games') return <Games />;
  if (name === 'new' && game) return <NewGame game={game} />;
  if (name === 'lesson' && game) return <Lesson game={game} />;
  if (name === 'puzzle' && game) return <Puzzle game={game.name} grade={number} />;
  if (name === 'table') return <Table table={first} place={number} />;
  if (name === 'watch') return <Table table={first} watchKey={second} />;
  if (name === 'join') return <Join table={first} linkKey={second} />;
  if (name === 'analyse' && !first) return <OpenRecord games={games} />;
  if (name === 'analyse' || name === 'review') {
    const sources = {
      saved: { saved: new URLSearchParams(`=${second}`).get('') ?? '' },
      table: { table: second, key: third },
    };
    return (
      <Study
        source={first === 'saved' || first === 'table' ? sources[first] : undefined}
        isReviewed={name === 'review'}
      />
    );
  }
  return <Pending refusal={words.noSuchPage} />;
}

/** A connection that is back in a moment, or is still being made, is not worth a word. */
function Offline() {
  const [isLong, setIsLong] = useState(false);
  useEffect(() => {
    setIsLong(false);
    const timer = online.value ? 0 : setTimeout(() => setIsLong(true), 600);
    return () => clearTimeout(timer);
  }, [online.value]);
  return <div role="alert">{isLong && <p class="offline">{words.offline}</p>}</div>;
}

export function App() {
  const [showsSettings, setShowsSettings] = useState(false);
  const { parts, visit } = route.value;
  const link = (label: string, to: string) => (
    <a href={href(to)} aria-current={(parts[0] ?? '') === to ? 'page' : undefined}>
      {label}
    </a>
  );
  return (
    <>
      <Materials />
      <header class="top">
        <a class="brand" href={href()} aria-label={words.name}>
          <img src="icon.svg" alt="" width="26" height="26" />
          <span>{words.name}</span>
        </a>
        <nav aria-label={words.nav.label}>
          {link(words.nav.play, '')}
          {link(words.nav.analyse, 'analyse')}
          {link(words.nav.games, 'games')}
        </nav>
        <Button kind="bare" icon="settings" label={words.settings.title} onClick={() => setShowsSettings(true)} />
      </header>
      <main>
        {greeting.value ? <Screen key={visit} parts={parts} games={greeting.value.games} /> : <Pending />}
        <div class="notices">
          <Offline />
          <div role="alert">{toastText.value && <p class="toast">{toastText.value}</p>}</div>
        </div>
      </main>
      {showsSettings && <Settings onClose={() => setShowsSettings(false)} />}
    </>
  );
}
