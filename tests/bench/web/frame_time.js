// The browser's side of web_bench.cpp. Usage: node frame_time.js MODULE PACK ROUNDS FRAMES FRAME_SECONDS KEY...

import fs from 'node:fs';

import {launchChromium, listen, serveSource} from '../../web/browser/rig.js';

const [moduleFile, packFile, rounds, frames, frameSeconds, ...keys] = process.argv.slice(2);
const server = await listen((request, response) => {
  if (!serveSource(request, response)) response.end(fs.readFileSync(request.url === '/pack' ? packFile : moduleFile));
});
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/source/`);
  const loaded = await page.evaluateHandle(async () => {
    const get = async (/** @type {string} */ url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
    /** @type {typeof import('../../../runtime/player/page/engine.js')} */
    const {Engine} = await import(`${location.origin}/source/engine.js`);
    const engine = await Engine.start(await WebAssembly.compile(await get('/module')));
    engine.load(await get('/pack'));
    return engine;
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const threadSeconds = async () =>
    Number((await devtools.send('Performance.getMetrics')).metrics.find(({name}) => name === 'ThreadTime')?.value);

  let best = Infinity;
  for (let round = 0; round < Number(rounds); ++round) {
    await loaded.evaluate((engine, held) => {
      engine.begin('', '', 1);
      for (const key of held) engine.key(key, true);
    }, keys);
    const before = await threadSeconds();
    await loaded.evaluate((engine, [count, seconds]) => {
      for (let frame = 0; frame < count; ++frame) {
        engine.advance(seconds);
        engine.draw(1200, 900);
      }
    }, [Number(frames), Number(frameSeconds)]);
    best = Math.min(best, await threadSeconds() - before);
  }
  const hash = await loaded.evaluate((engine) => engine.status().runs[0].hash);
  console.log(JSON.stringify({seconds: best / Number(frames), hash}));
} finally {
  await browser.close();
  await server.close();
}
