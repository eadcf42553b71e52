import type { help as english } from '../../en/web/help.js';

export const help: typeof english = {
  lessons: {
    open: {
      title: '翻开所有安全的格子',
      text: '有些格子下面藏着雷。翻开其余所有格子就赢了。第一格总是安全的。',
    },
    count: {
      title: '数字就是雷数',
      text: '数字表示它周围八格里有几颗雷。框出的 1 只挨着一个未翻开的格子，所以那一格就是雷。',
    },
    flag: {
      title: '确定是雷就插旗',
      text: '旗用来标记地雷，也能防止误点。框出的 1 已经找到了它的雷，所以它周围其余的格子都是安全的。',
    },
    chord: {
      title: '快速翻开（双击）',
      text: '数字周围的旗插够后，点一下数字，其余邻格会一起翻开。如果旗插错了，就会踩雷。',
    },
  },
  devices: { mouse: '鼠标', touch: '触屏', keyboard: '键盘' },
  mouseHelp: '左键翻开，右键插旗。左右键齐按或按中键可快速翻开。滚轮平移，按住 Ctrl 滚动可缩放。',
  touchHelp: '轻点翻开，长按插旗，可用开关对调两者。拖动平移，双指缩放。',
  keyboardHelp: (moves, open, mark, restart) =>
    `${moves} 键移动，${open}键翻开，${mark}键插旗，${restart}键重新开始。所有按键都可以在设置里更改。`,
  glossary: '指标',
  threeBVHelp: '3BV 是不插旗完成一局所需的最少点击数，3BV/s 就是你的速度。',
  efficiencyHelp: '效率是 3BV 除以你的点击数。善用快速翻开可以超过 100%。',
};
