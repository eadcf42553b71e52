/** The Chinese messages of the coach, the bot and the quiz. */
import { GUESS_LETTERS, type GuessRisk } from '../../coach/explanation/page.js';
import type { coach as english } from '../en/coach.js';
import { chance, comparedChances, count } from '../numbers.js';
import { deduction, mines } from './proof.js';

const risk = ({ risk, approximate }: GuessRisk): string => `${approximate ? '约为' : '是'} ${chance(risk)}`;

export const coach: typeof english = {
  lines: {
    deduction,
    pattern: ({ name, reduced }) =>
      reduced ? `把数字减去已知的雷数，这就是 ${name} 定式。` : `这是 ${name} 定式。`,
    suppose: ({ letter, mine }) => `假设 ${letter} ${mine ? '是雷' : '是安全的'}，看看会怎样。`,
    refuted: ({ letter, mine }) => `假设不成立，所以 ${letter} ${mine ? '是雷' : '是安全的'}。`,
    'every-way': ({ letter, mine, minesLeft }) =>
      `${minesLeft === null ? '' : `全盘还剩${mines(minesLeft)}。`}把能满足框出数字的布雷方法逐一试过，` +
      (mine
        ? `${letter} 每次都有雷，所以 ${letter} 是雷。`
        : `${letter} 每次都不是雷，所以 ${letter} 是安全的。`),
    'plain-mines': ({ letter }) => `框出的数字是几，它周围就正好有几格没翻开，所以 ${letter} 都是雷。`,
    'no-short-proof': ({ letter }) => `${letter} 一定是安全的，但推理太长，无法展示。`,
    reused: ({ letters }) => `（字母已用完，${letters.join('、')} 改指别的格子。）`,
    look: ({ clues, mineCount }) =>
      clues === 0 ? '数一数还剩几颗雷。' : `看看框出的数字${mineCount ? '，再数一数还剩几颗雷' : ''}。`,
    open: ({ letter, cells }) =>
      cells === 1 ? `翻开 ${letter}，它是安全的。` : `翻开所有的 ${letter}，它们都是安全的。`,
    unflag: ({ letter }) => `拔掉 ${letter} 上的旗，再把它翻开。`,
    'fatal-flag': () => '输在插错了旗：A 不是雷，真正的雷因此被连带翻开了。',
    'open-it': ({ cells }) => (cells === 1 ? '翻开 A。' : '翻开任意一个 A。'),
    'flag-it': ({ cells }) => (cells === 1 ? '给 A 插旗。' : '给任意一个 A 插旗。'),
    'could-be': ({ mine }) =>
      `这是在猜：A ${mine ? '可能是雷' : '也可能是安全的'}。如果雷像图中这样分布，每个数字都对得上。`,
    riskier: ({ risk }) => `A 有雷的概率是 ${chance(risk, 0)}，还有更安全的格子。`,
    'least-risk': ({ risk, cells }) =>
      `A 有雷的概率最低，是 ${chance(risk, 0)}；其余格子的概率（%）写在格子上。${cells === 1 ? '翻开 A。' : '翻开任意一个 A。'}`,
    'click-plan': ({ flags, chords, opens }) =>
      [
        flags > 0 && `给${flags === 1 ? '' : '每个'} A 插旗。`,
        chords > 0 && `点${chords === 1 ? '' : '每个'}框出的数字，快速翻开。`,
        opens > 0 && `翻开${opens === 1 ? '' : '每个'} B。`,
      ]
        .filter(Boolean)
        .join(''),
    'forced-hit': () => '这一步只能猜，不算失误。A 是雷，已经替你插上旗，继续吧。',
    'best-guess': (odds) => `最好猜 A，它有雷的概率${risk(odds)}。`,
    'bot-guess': (odds) => `机器人只能猜了。它选了 A，有雷的概率${risk(odds)}。`,
    'chance-to-win': ({ chance: share }) => `此后每步都走最优，胜率为 ${chance(share)}。`,
    'best-chances': ({ chances }) =>
      `精确胜率：${comparedChances(chances)
        .map((text, at) => `${GUESS_LETTERS[at]}\u00a0${text}`)
        .join('，')}。`,
    estimate: ({ layouts }) =>
      `这个选择是估计出来的，因为${layouts === null ? '局面太大，无法精确求解' : `穷举 ${count(layouts)} 种布局需要一些时间`}。`,
    'every-chance': ({ layouts, complete }) =>
      complete
        ? `现在每格显示的是胜率（百分比）：先翻开它，此后每步都走最优。已穷举全部 ${count(layouts)} 种布局。`
        : '现在部分格子显示的是此后每步都走最优时的胜率（百分比）。其余的用时太长，没有算出，但都不会高于 A。',
    'compare-chances': ({ yours, best }) => {
      const [ofYours, ofBest] = comparedChances([yours, best]);
      return `此后每步都走最优，你的猜法胜率为 ${ofYours}，猜 A 则为 ${ofBest}。`;
    },
    forced: (line) => {
      const why = line.approximate ? '只看数字，当时推不出安全的格子。' : '当时推不出安全的格子，只能猜。';
      const yours = `${why}你点的这格有雷的概率${risk(line)}`;
      if (line.bestRisk === null) return `${yours}，已经是最好的选择。`;
      const best = risk({ ...line, risk: line.bestRisk });
      if (best === risk(line)) return `${yours}，和最好的选择 A 一样。`;
      return line.bestRisk < line.risk
        ? `${yours}；最好的选择是 A，有雷的概率${best}。`
        : `${yours}；最好的选择是 A，虽然有雷的概率${best}，但最终更容易赢。`;
    },
  },
  remarks: {
    begin: '还没有数字。随便翻开一格就能开始。',
    'begin-at-start': '从标出的那一格开始，它是安全的。',
    'safe-exists': '有安全的格子，不用猜。',
    'flag-is-wrong': '有一面旗插错了：那一格可以推出是安全的。',
    'nothing-safe': '推不出任何安全的格子。',
    'not-the-safest': '它不是最安全的，但最容易赢。',
    'nothing-safe-by-clues': '只凭这些数字，推不出任何安全的格子。要找出最好的猜法，得有整个棋盘和总雷数。',
    'too-tangled': '局面过于复杂，没能找到安全的格子。',
    'was-mine': '这一格本来可以推出是雷。',
    'was-safe': '当时可以推出 A 是安全的。',
    'some-flag-wrong': '输在插错了旗：A 处的旗至少有一面是错的，真正的雷因此被连带翻开了。',
    'was-known': '这就是之前踩过的那颗雷。',
    needless: '这一步不必猜：当时可以推出 A 是安全的。',
    'first-click': '这是第一步，没有任何线索，而这个棋盘不保证第一步安全。',
    undecided: '无法判定：局面过于复杂，不能确定当时是否必须猜。',
    cleared: '所有安全的格子都已翻开。',
    'impossible-clues': '这个局面不可能出现：框出的数字无法同时满足。',
    'impossible-count': '按这个总雷数，这个局面不可能出现。总雷数包括已插旗的雷，而游戏里的计数器不算它们。',
    'is-mine': '不对，A 是雷。',
    'is-safe': '不对，A 是安全的。',
    'compare-risks': '框出的数字周围格多雷少，风险较低。',
    'equal-risks': '两格的风险一样。',
    'chord-here': '点框出的数字快速翻开，可以少点几下。',
    'no-chord-pays': '这里先插旗再快速翻开，省不下点击。',
    'out-of-clicks': '点击次数用完了，还有打勾的格子没翻开。',
    'stopped-guess': '已拦下：这一步是在猜，其实还能推出安全的格子。',
    'chord-trusts-flags': '快速翻开依据的是数字周围的旗，请检查旗插得对不对。',
    'pattern-places-mines': '雷只能在图中的位置，其余的格子都是安全的。',
    'stopped-start': '已拦下：这一步是在猜。请从标出的那一格开始，它是安全的。',
    'stopped-mine': '已拦下：可以推出 A 是雷。',
    failed: '教练没能启动，请再试一次。',
  },
  sentenceGap: '',
  marks: {
    clue: '框出的数字',
    pattern: '定式的一部分',
    group: '标出的格子',
    safe: '安全',
    mine: '雷',
    'known-safe': '已知安全',
    'known-mine': '已知的雷',
    'supposed-safe': '假设安全',
    'supposed-mine': '假设是雷',
  },
  name: '教练',
  thinking: '思考中…',
  more: '继续',
  back: '上一步',
  why: '为什么？',
  showProof: '看推理',
  done: '知道了',
  pageOf: (page, pages) => `第 ${page}/${pages} 页`,
  odds: '概率',
  winChance: (chance) => `胜率 ${chance}`,
  oddsLegend: (approximate) => (approximate ? '有雷的近似概率（%）' : '有雷的概率（%）'),
  watchBot: '看机器人玩',
  bot: { running: '机器人正在玩。', paused: '机器人已暂停。', step: '单步', stop: '停止' },
  quiz: {
    name: '测验',
    about: '是雷还是安全？一格一格地判断。每题都能推理出来，而且越来越难。',
    ask: 'A 是雷，还是安全的？',
    mine: '是雷',
    safe: '安全',
    total: (count) => `全盘共有${mines(count)}。`,
    right: '答对了！',
    newBoard: '换一个棋盘。',
    wrong: (mine) => (mine ? '答错了，它是雷。' : '答错了，它是安全的。'),
    streak: '连对',
    best: '最佳',
    record: '刷新了你的连对纪录！',
    again: '再来一轮',
  },
};
