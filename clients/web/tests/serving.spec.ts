import { spawnSync } from 'node:child_process';
import { on, once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import WebSocket from 'ws';
import { bot, Client, here } from './support/client';
import { expect, test } from './support/fixtures';
import { button } from './support/hands';
import { programs } from './support/server';

async function statusOf(url: string, headers = {}, method = 'GET') {
  const [response] = (await once(request(url, { headers, method }).end(), 'response')) as [IncomingMessage];
  return response.resume().statusCode;
}

/** Sends each line to /engine, and gives all that comes back before it closes. */
async function talk(url: string, lines: string[], origin?: string) {
  const socket = new WebSocket(`${url}engine`, { origin });
  const heard: string[] = [];
  socket.on('message', (data) => heard.push(String(data)));
  await once(socket, 'open');
  for (const line of lines) socket.send(line);
  await once(socket, 'close');
  return heard;
}

test('a foreign Host or Origin gets 403', async ({ server }) => {
  const origin = 'http://elsewhere.test';
  expect(await statusOf(server.url)).toBe(200);
  expect(await statusOf(server.url, { host: `localhost:${server.port}` })).toBe(200);
  for (const path of ['', 'healthz', 'metrics', 'socket', 'engine']) {
    expect(await statusOf(server.url + path, { host: `elsewhere.test:${server.port}` })).toBe(403);
  }
  expect(await statusOf(server.url, { origin }, 'POST')).toBe(403);
  await expect(Client.connect(server.url, {}, { origin })).rejects.toThrow('403');
  await expect(talk(server.url, [], origin)).rejects.toThrow('403');

  await server.start('--allow-origin', origin);
  expect(await talk(server.url, ['isready', 'quit'], origin)).toEqual(['readyok']);
  await expect(Client.connect(server.url, {}, { origin })).rejects.toThrow('403');
});

test('the page has a strict policy, and there are health and metrics', async ({ server }) => {
  const page = await fetch(server.url);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(await page.text()).not.toMatch(/<script(?![^>]* src=)/);
  expect(await statusOf(`${server.url}healthz`)).toBe(200);
  const client = await Client.connect(server.url);
  await client.host('oware', [here, bot(1)]);
  await client.move();
  await client.until(({ board }) => board.ply === 2);
  expect(await (await fetch(`${server.url}metrics`)).text()).toContain('\nparlour_web_moves_total 2\n');

  await server.start('--connect', `127.0.0.1:${await unusedPort()}`);
  expect(await statusOf(`${server.url}healthz`)).toBe(503);
});

async function unusedPort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address() as { port: number };
  listener.close();
  return port;
}

test('/engine speaks the protocol, by the rules of the daemon', async ({ server }) => {
  const socket = new WebSocket(`${server.url}engine`);
  await once(socket, 'open');
  for (const line of ['setoption name TablePath value /tmp', 'position startpos moves d6', 'go nodes 500'])
    socket.send(line);
  const heard: string[] = [];
  for await (const [data] of on(socket, 'message')) {
    if (heard.push(String(data)) && heard.at(-1)?.startsWith('bestmove ')) break;
  }
  socket.close();
  expect(heard[0]).toMatch(/error .*TablePath/);

  await server.start('--public-url', 'https://games.test/');
  await expect(talk(server.url, [])).rejects.toThrow('403');
  writeFileSync(join(server.folder, 'token'), 'secret\n');
  await server.start('--public-url', 'https://games.test/', '--token-file', join(server.folder, 'token'));
  expect(await talk(server.url, ['auth secret', 'isready', 'quit'])).toEqual(['authok', 'readyok']);
  for (const first of ['auth wrong', 'isready']) {
    expect(await talk(server.url, [first, 'isready'])).toEqual([expect.stringContaining('bad_token')]);
  }
});

test("behind a proxy, only the owner's link opens the owner's games", async ({ server, browse }) => {
  const played = await Client.connect(server.url);
  await played.host('merrills', [here, bot(1)]);
  await played.move();
  await server.start('--public-url', server.url);

  const visitor = await browse('games');
  await expect(visitor.getByText('Games that you play here are kept')).toBeVisible();
  const owner = await browse(/\S+#\/owner\/\w+/.exec(server.said)?.[0]);
  await expect(button(owner, 'Resume')).toBeVisible();
  expect(owner.url()).toBe(`${server.url}#/`);
});

test('limits get a quick, clear refusal', async ({ server }) => {
  await server.start('--max-connections', '2', '--max-games', '1');
  const [first, second] = [await Client.connect(server.url), await Client.connect(server.url)];
  await expect(Client.connect(server.url)).rejects.toThrow('503');
  await first.host('oware', [here, here]);
  await expect(second.host('oware', [here, here])).rejects.toThrow('too_many: the server has 1 games open');
  await expect(Promise.all(Array.from({ length: 600 }, () => first.ask('ping', {})))).rejects.toThrow('too_fast');
  second.socket.send(Buffer.alloc(2 ** 20 + 1));
  expect((await once(second.socket, 'close'))[0]).toBe(1009);
});

test('a refusal does not reset a connection that is still sending', async ({ server }) => {
  await server.start();
  // More than the kernel's buffers hold, so the server has answered before the last of it is sent.
  const flood = Buffer.alloc(2 ** 25, 'x');
  const { socket } = await Client.connect(server.url);
  const closed = once(socket, 'close');
  const failure = await new Promise((sent) => {
    socket.send(flood, sent);
  });
  expect(failure).toBeFalsy();
  expect((await closed)[0]).toBe(1009);

  const { hostname, port } = new URL(server.url);
  const plain = connect({ host: hostname, port: Number(port), allowHalfOpen: true });
  plain.end(flood);
  await once(plain, 'finish');
  expect(await text(plain)).toContain('over 8 KiB');
});

test('another engine can play the bots, and a bad command line is named', async ({ server }) => {
  await server.start('--engine', `${join(programs, 'parlour-engine')} --workers 1`);
  const client = await Client.connect(server.url);
  await client.host('merrills', [bot(1), here]);
  expect(await client.move()).toBe(true);

  const run = (...flags: string[]) =>
    spawnSync(join(programs, 'parlour-web'), flags, { env: server.environment, encoding: 'utf8' });
  expect(run('--public-url', 'games.test')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is not a URL'),
  });
  expect(run('--listen', '0')).toMatchObject({ status: 1, stderr: expect.stringContaining('another parlour-web') });
});
