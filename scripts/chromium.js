// Starts the Chromium that is installed, for the browser tests and the package check.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const flags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  // Lets WebGL draw in software where there is no graphics card.
  '--enable-unsafe-swiftshader',
];

function findChromium() {
  const { CHROMIUM, PATH = '' } = process.env;
  const names = CHROMIUM ? [CHROMIUM] : ['chromium', 'chromium-browser', 'google-chrome'];
  const onPath = names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  const found = [...(CHROMIUM ? names : []), ...onPath].find((file) => existsSync(file));
  if (found) return found;
  throw new Error(
    `The browser tests need Chromium, and found no ${names.join(' or ')}. ` +
      'Install it (apt-get install chromium), or set CHROMIUM to the path of its program.',
  );
}

export const launchChromium = () => chromium.launch({ executablePath: findChromium(), args: flags });
