// The manual's picture of the page. Usage: node tests/web/browser/screenshot.js BUILD_FOLDER PNG

import path from 'node:path';

import {checkout, Rig} from './rig.js';

const [build, picture] = process.argv.slice(2);
const rig = await Rig.start(build);
try {
  await rig.earshot('export', path.join(checkout, 'samples/first_steps.earshot'), '--to', 'web', '-o', 'site');
  const page = await rig.newPage();
  await page.goto(`${rig.origin}/site/`);
  await page.locator('body[data-screen="briefing"]').waitFor({state: 'attached'});
  await page.keyboard.press('Enter', {delay: 500});
  await page.keyboard.press('KeyW', {delay: 600});
  await page.keyboard.press('KeyN');
  await page.keyboard.insertText('I took this for a wall, not a door.');
  await page.screenshot({path: picture});
} finally {
  await rig.tidy();
  await rig.stop();
}
