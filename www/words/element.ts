export const words = {
  rate: ["Learning rate", "学习率"],
  rateSlider: ["Learning rate η, slider", "学习率 η，滑块"],
  limit: ["limit {0}", "上限 {0}"],
  start: ["Start", "起点"],
  marker: ["Start marker", "起点标记"],
  dragMe: ["drag me", "拖动我"],
  random: ["Random", "随机"],
  pin: ["Pin", "固定"],
  pinHint: ["Keep this run, to compare another with it", "保留这次运行，以便和下一次比较"],
  reset: ["Back to the start", "回到起点"],
  back: ["Step back", "后退一步"],
  play: ["Play", "播放"],
  pause: ["Pause", "暂停"],
  forward: ["Step forward", "前进一步"],
  end: ["Jump to the end", "跳到最后"],
  scrubber: ["Step shown", "当前步"],
  fitView: ["Show the whole run", "显示全程"],
  resetView: ["Reset view", "重置视图"],
  noRemedy: ["No fix was found.", "未找到解决办法。"],
  bareLandscape: ["The loss landscape.", "损失函数的图像。"],
  cannotLoad: ["The demo could not load: {0}", "演示无法加载：{0}"],
  forbidden: [
    "This page's Content-Security-Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src.",
    "本页的内容安全策略（CSP）禁止 WebAssembly。请在 script-src 中加入 'wasm-unsafe-eval'。",
  ],
  unsupported: ["This browser does not run WebAssembly.", "此浏览器不能运行 WebAssembly。"],
} as const;

const lowerRate = ["Lower η", "调低 η"] as const;
const otherStart = ["Try a better start", "换个更好的起点"] as const;
const decayRate = ["Let η decay", "让 η 衰减"] as const;

/** The button that mends each cause. */
export const remedies = {
  "local-minimum": otherStart,
  "rate-too-high": lowerRate,
  "rate-too-low": ["Raise η", "调高 η"],
  "rate-decayed": ["Hold η constant", "保持 η 不变"],
  "too-few-steps": ["Allow more steps", "提高步数上限"],
  "loose-tolerance": ["Tighten the rule", "收紧停止条件"],
  "one-component": ["Check every slope", "检查所有斜率"],
  "unequal-scales": ["Scale the features", "标准化特征"],
  "ill-conditioned": ["Add momentum", "加上动量"],
  flat: otherStart,
  perched: otherStart,
  kink: decayRate,
  noise: decayRate,
  unbounded: otherStart,
  overstep: lowerRate,
} as const;

/** What each picture shows, for those who cannot see it. */
export const descriptions = {
  landscape: ["The loss landscape, with the path of the descent.", "损失函数的图像，以及下降的路径。"],
  surface: [
    "The loss as a surface, with the path on it. Arrow keys turn it.",
    "损失曲面及其上的路径，可用方向键旋转。",
  ],
  data: ["A scatter plot of the data.", "数据的散点图。"],
  fit: ["The data, and the fit at the step shown.", "数据，以及当前步的拟合。"],
  loss: ["The loss at each step.", "每一步的损失。"],
  basins: ["Every start, coloured by the minimum that it reaches.", "每个起点按它到达的极小值着色。"],
  sweep: ["The steps needed to converge at each learning rate.", "各学习率下收敛所需的步数。"],
} as const;
