// The browser's side of web_bench.cpp. Usage: node frame_time.js MODULE PACK ROUNDS FRAMES FRAME_SECONDS KEY...

import fs from 'node:fs';

import {launchChromium, listen, serveSource} from '../../web/browser/rig.js';

const [moduleFile, packFile, ...words] = process.argv.slice(2);
const server = await listen((request, response) => {
  // These give the page a fine clock.
  response.setHeader('Cross-Origin-Opener-Policy', 'same-origin');
  response.setHeader('Cross-Origin-Embedder-Policy', 'require-corp');
  if (!serveSource(request, response)) response.end(fs.readFileSync(request.url === '/pack' ? packFile : moduleFile));
});
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  await page.goto(`${server.origin}/source/`);
  console.log(JSON.stringify(await page.evaluate(async ([rounds, frames, frameSeconds, ...keys]) => {
    const get = async (/** @type {string} */ url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
    /** @type {typeof import('../../../runtime/player/page/engine.js')} */
    const {Engine} = await import(`${location.origin}/source/engine.js`);
    const engine = await Engine.start(await WebAssembly.compile(await get('/module')));
    engine.load(await get('/pack'));
    const best = Array(Number(frames)).fill(Infinity);
    for (let round = 0; round < Number(rounds); ++round) {
      engine.begin('', '', 1);
      for (const key of keys) engine.key(key, true);
      for (const frame of best.keys()) {
        engine.advance(Number(frameSeconds));
        const before = performance.now();
        engine.draw(1200, 900);
        best[frame] = Math.min(best[frame], performance.now() - before);
      }
      // The optimising compiler works on another thread.
      await new Promise((wake) => setTimeout(wake, 100));
    }
    return {seconds: best.reduce((a, b) => a + b) / best.length / 1000, hash: engine.status().runs[0].hash};
  }, words)));
} finally {
  await browser.close();
  await server.close();
}
