/** The Learn screen: the rules in four pictures, the quiz, the controls, and what the statistics mean. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PALETTES } from '../../../board/drawing/palette.js';
import { Tiles } from '../../../board/drawing/tiles.js';
import { COVERED, FLAG } from '../../../engine/cell.js';
import type { AllWebMessages } from '../../../i18n/catalogues/web-all.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Section } from '../../components/form-controls.js';
import { keyName } from '../../components/key-names.js';
import { Column, ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import './learn.css';

const TILE_SIZE = 28;
const LOOKS: Record<string, number> = { '#': COVERED, F: FLAG };

interface Scene {
  /** Digits are clues, `#` is covered and `F` a flag. */
  readonly rows: readonly string[];
  /** The column and row of the cell that the lesson's text refers to. */
  readonly outlined?: readonly [number, number];
}

/** The picture for each lesson. Together they show one small board, a step at a time. */
const SCENES: Record<keyof AllWebMessages['lessons'], Scene> = {
  open: { rows: ['0000', '0111', '01##', '01##'] },
  count: { rows: ['0000', '0111', '01##', '01##'], outlined: [1, 1] },
  flag: { rows: ['0000', '0111', '01F#', '01##'], outlined: [1, 2] },
  chord: { rows: ['0000', '0111', '01F#', '012#'], outlined: [1, 2] },
};

function Picture({ rows, outlined }: Scene): JSX.Element {
  const theme = useApp().theme.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const size = Math.round(TILE_SIZE * devicePixelRatio);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext('2d');
    if (!pen) return;
    const tiles = new Tiles(PALETTES[theme], size);
    for (const [y, row] of rows.entries()) {
      for (const [x, sign] of [...row].entries())
        pen.drawImage(tiles.get(LOOKS[sign] ?? Number(sign)), x * size, y * size);
    }
    if (!outlined) return;
    pen.strokeStyle = tiles.palette.exploded;
    pen.lineWidth = size / 12;
    pen.beginPath();
    pen.roundRect(outlined[0] * size, outlined[1] * size, size - 1, size - 1, size / 6);
    pen.stroke();
  }, [rows, outlined, theme, size]);
  return <canvas key={theme} ref={canvas} width={rows[0].length * size} height={rows.length * size} />;
}

export default function LearnScreen(): JSX.Element {
  const t = useMessages();
  const { settings, router } = useApp();
  const { keys } = settings.value;
  const [open, mark, restart] = [keys.open, keys.mark, keys.restart].map(([key]) => keyName(key, t));
  const moves = [keys.up, keys.left, keys.down, keys.right].map(([key]) => keyName(key, t)).join(' ');
  return (
    <ScrollingScreen name="learn">
      <Column>
        <Section title={t.howToPlay}>
          {(Object.keys(SCENES) as (keyof typeof SCENES)[]).map((lesson) => (
            <div class="lesson" key={lesson}>
              <Picture {...SCENES[lesson]} />
              <div>
                <h3>{t.lessons[lesson].title}</h3>
                <p>{t.lessons[lesson].text}</p>
              </div>
            </div>
          ))}
        </Section>
      </Column>
      <Column>
        <Section title={t.coach.quiz.name}>
          <p>{t.coach.quiz.about}</p>
          <div class="actions">
            <Button class="primary" label={t.startQuiz} onClick={() => router.open('#/learn/quiz')} />
          </div>
        </Section>
        <Section title={t.controls}>
          <dl class="terms">
            <dt>{t.devices.mouse}</dt>
            <dd>{t.mouseHelp}</dd>
            <dt>{t.devices.touch}</dt>
            <dd>{t.touchHelp}</dd>
            <dt>{t.devices.keyboard}</dt>
            <dd>{t.keyboardHelp(moves, open, mark, restart)}</dd>
          </dl>
        </Section>
        <Section title={t.glossary}>
          <p>{t.threeBVHelp}</p>
          <p>{t.efficiencyHelp}</p>
        </Section>
      </Column>
    </ScrollingScreen>
  );
}
