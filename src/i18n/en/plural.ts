/** Writes a count with its noun: "1 mine", "2 mines". */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
