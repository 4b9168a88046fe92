import { execFileSync, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const programs = process.env.PARLOUR_BIN_DIR ?? resolve('../../build/bin');

export function browserOptions() {
  const executablePath = process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium']).toString().trim();
  return { executablePath, args: ['--disable-gpu', '--disable-quic'] };
}

/** A parlour-web on loopback, with a state folder of its own. */
export class Server {
  readonly folder = mkdtempSync(join(tmpdir(), 'parlour web.'));
  readonly state = join(this.folder, 'parlour');
  /** For other programs, so that they have the same saved games. */
  readonly environment = { ...process.env, XDG_STATE_HOME: this.folder, XDG_DATA_HOME: this.folder };
  port = 0;
  /** What it printed as it started. */
  said = '';
  private child?: ChildProcess;

  get url() {
    return `http://127.0.0.1:${this.port}/`;
  }

  get pid() {
    return this.child?.pid ?? 0;
  }

  /** Its engines, and the shells that guard them. */
  get children() {
    return readFileSync(`/proc/${this.pid}/task/${this.pid}/children`, 'utf8').split(' ').filter(Boolean).map(Number);
  }

  /** On the port that it had before, if it has run. */
  async start(...flags: string[]) {
    await this.stop();
    const child = spawn(join(programs, 'parlour-web'), ['--listen', `${this.port}`, '--no-open', ...flags], {
      env: this.environment,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    this.said = String(await Promise.race([once(child.stdout, 'data'), once(child, 'exit')]));
    this.port = Number(/^listening on http:\/\/127\.0\.0\.1:(\d+)\/\n/.exec(this.said)?.[1]);
    if (!this.port) throw new Error(`parlour-web did not start: ${this.said}`);
    return this;
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const { child } = this;
    this.child = undefined;
    if (child?.kill(signal)) await once(child, 'exit');
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }
}
