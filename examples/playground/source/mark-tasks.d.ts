/**
 * Rewrites each `new Wait(` as `new (__file.at(offset, Wait))(`, where `__file` is to be the code's `SourceFile` and the
 * offset is that of the class's name in the code. Every line keeps its number.
 */
export function markTasks(code: string): string;
