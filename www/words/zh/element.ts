import type { English } from "../index.ts";

export const element: English["element"] = {
  rate: "学习率",
  rateSlider: "学习率 η，滑块",
  limit: "上限 {0}",
  start: "起点",
  marker: "起点标记",
  dragMe: "拖动我",
  random: "随机",
  pin: "固定",
  pinHint: "保留这次运行，以便和下一次比较",
  reset: "回到起点",
  back: "后退一步",
  play: "播放",
  pause: "暂停",
  forward: "前进一步",
  end: "跳到最后",
  scrubber: "当前步",
  fitView: "显示全程",
  resetView: "重置视图",
  noRemedy: "未找到解决办法。",
  bareLandscape: "损失函数的图像。",
  cannotLoad: "演示无法加载：{0}",
  forbidden: "本页的内容安全策略（CSP）禁止 WebAssembly。请在 script-src 中加入 'wasm-unsafe-eval'。",
  unsupported: "此浏览器不能运行 WebAssembly。",
};

const lowerRate = "调低 η";
const otherStart = "换个更好的起点";
const decayRate = "让 η 衰减";

export const remedies: English["remedies"] = {
  "local-minimum": otherStart,
  "rate-too-high": lowerRate,
  "rate-too-low": "调高 η",
  "rate-decayed": "保持 η 不变",
  "too-few-steps": "提高步数上限",
  "loose-tolerance": "收紧停止条件",
  "one-component": "检查所有斜率",
  "unequal-scales": "标准化特征",
  "ill-conditioned": "加上动量",
  flat: otherStart,
  perched: otherStart,
  kink: decayRate,
  noise: decayRate,
  unbounded: otherStart,
  overstep: lowerRate,
};

export const descriptions: English["descriptions"] = {
  landscape: "损失函数的图像，以及下降的路径。",
  surface: "损失曲面及其上的路径，可用方向键旋转。",
  data: "数据的散点图。",
  fit: "数据，以及当前步的拟合。",
  loss: "每一步的损失。",
  basins: "每个起点按它到达的极小值着色。",
  sweep: "各学习率下收敛所需的步数。",
};
