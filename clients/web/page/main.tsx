import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app';
import { motionTime, theme } from './kit/preferences';
import { href, navigate, route } from './kit/router';
import { openFile } from './screens/study/open_record';
import { ownerToken, reconnect, stayConnected } from './server/connection';
import './styles/base.css';
import './styles/controls.css';
import './styles/pages.css';
import './styles/stage.css';
import './styles/moves.css';
import './styles/coach.css';
import './styles/boards.css';
import './styles/dominoes.css';

const dark = matchMedia('(prefers-color-scheme: dark)');

function applyLook() {
  const { dataset, style } = document.documentElement;
  dataset.theme = theme.value === 'system' ? (dark.matches ? 'dark' : 'light') : theme.value;
  style.setProperty('--motion', `${motionTime()}ms`);
}

effect(applyLook);
dark.addEventListener('change', applyLook);

// The owner's token is kept, and leaves the address bar at once.
route.subscribe(({ parts: [name, token = ''] }) => {
  if (name !== 'owner' || !/^[0-9a-f]{32}$/.test(token)) return;
  ownerToken.value = token;
  navigate(href(), { replaces: true });
  reconnect();
});

addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  void openFile(file);
});

stayConnected();
render(<App />, document.body);
