import type { JSX, Ref } from 'preact';
import { useMessages } from '../app/context.js';

/** The elements that a `Stage` works on. */
export function Surface(props: {
  surface: Ref<HTMLDivElement>;
  inert?: boolean;
  guide?: string;
}): JSX.Element {
  return (
    <>
      <div class="surface" ref={props.surface} inert={props.inert}>
        <div class="frame" />
        <canvas />
        <div class="fatal" hidden />
        {/* biome-ignore lint/a11y/useSemanticElements: a table cannot hold a window of a larger grid in place */}
        <div class="grid" role="grid" aria-label={useMessages().minefield} aria-describedby={props.guide} />
      </div>
      <div class="thumb across" />
      <div class="thumb down" />
    </>
  );
}
