/** What the last import or export did. */
import { signal } from '@preact/signals';

export interface Report {
  readonly text: string;
  readonly failed?: boolean;
  readonly working?: boolean;
}

export const report = signal<Report | null>(null);
