// How figures are printed, and how a benchmark refuses to give one that would mislead.

/** Three significant figures. */
export function figure(value: number): string {
  return Number(value.toPrecision(3)).toLocaleString('en-GB', { maximumFractionDigits: 6 });
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** Prints rows of cells in columns, the first to the left and the rest to the right. */
export function table(rows: readonly (readonly (string | number)[])[]): void {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)));
  const widthOf = (column: number): number => Math.max(...texts.map((row) => row[column]?.length ?? 0));
  for (const row of texts) {
    console.log(
      `  ${row.map((text, i) => (i === 0 ? text.padEnd(widthOf(i)) : text.padStart(widthOf(i)))).join('   ')}`,
    );
  }
}

/** Prints a figure that sums up the table above it. */
export function result(label: string, value: number, unit = '×'): void {
  console.log(`> ${label}: ${figure(value)}${unit}`);
}

/** Stops a benchmark whose contenders are not doing the work that it claims to time. */
export function insist(holds: boolean, complaint: string): asserts holds {
  if (!holds) throw new Error(`The work is not what it should be: ${complaint}`);
}

/** For `onError` and `onWarning`: a brain that has failed costs nothing, and would flatter the figures. */
export function abort(problem: unknown): never {
  console.error(problem);
  process.exit(1);
}
