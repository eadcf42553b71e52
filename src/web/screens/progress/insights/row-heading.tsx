import type { JSX } from 'preact';
import type { Cause } from '../../../../coach/progress/time/causes.js';

/** The name of a row in a `.report-table`. A `cause` gives it that cause's colour. */
export function RowHeading({
  name,
  about,
  cause,
}: {
  name: string;
  about?: string;
  cause?: Cause;
}): JSX.Element {
  return (
    <th scope="row" data-cause={cause}>
      {name} {about && <small>{about}</small>}
    </th>
  );
}
