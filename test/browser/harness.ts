// Importing this gives a test file a minified site, a server and a Chromium, all gone when the file's tests end.
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
// @ts-expect-error: the build scripts are plain JavaScript.
import { launchChromium } from '../../scripts/chromium.js';
// @ts-expect-error: the build scripts are plain JavaScript.
import { siteHandler, writePage } from '../../scripts/site.js';

let site: string | undefined;
let browser: Browser;

// A page is built when it is first asked for, and only once.
const builds = new Map<string, Promise<void>>();
const server = createServer(
  siteHandler(async (page: { path: string }, name: string) => {
    if (!builds.has(page.path)) builds.set(page.path, writePage(page, site));
    await builds.get(page.path);
    const file = join(site!, page.path, name);
    return existsSync(file) ? readFile(file) : undefined;
  }),
);

beforeAll(async () => {
  site = await mkdtemp(join(tmpdir(), 'baddies-site-'));
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  browser = await launchChromium();
});

afterAll(async () => {
  await browser?.close();
  server.close();
  if (site) await rm(site, { recursive: true, force: true });
});

/**
 * Opens a path of the site, such as '/' or '/phaser/', in a new tab that closes when the calling test ends.
 * `errors` fills with the page's console errors and uncaught exceptions, and `warnings` with its console warnings.
 */
export async function openPage(
  path: string,
  options: BrowserContextOptions = {},
): Promise<{ page: Page; errors: string[]; warnings: string[] }> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(120_000);
  const errors: string[] = [];
  const warnings: string[] = [];
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
    if (message.type() === 'warning') warnings.push(message.text());
  });
  const response = await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`);
  if (!response?.ok()) throw new Error(`${path} did not load: ${await response?.text()}`);
  return { page, errors, warnings };
}

/** Set SCREENSHOTS to a folder to keep pictures. */
export async function photograph(page: Page, name: string): Promise<void> {
  const { SCREENSHOTS } = process.env;
  if (SCREENSHOTS) await page.screenshot({ path: join(SCREENSHOTS, `${name}.png`) });
}
