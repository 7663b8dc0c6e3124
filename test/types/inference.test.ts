import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

test('results, winners and agents are inferred as inference.ts says', () => {
  const { status, stdout } = spawnSync('npx tsc -p test/types', { shell: true, encoding: 'utf8' });
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' });
});
