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
  fix: "改用：{0}",
  searching: "正在寻找解决办法…",
  running: "运行中…",
  cancel: "取消",
  cancelled: "运行已取消。",
  cancelledSince: "已取消，显示的仍是之前的运行。",
  runAgain: "重试",
  runShorter: "只运行 {0} 步",
  bareLandscape: "损失函数的图像。",
  cannotLoad: "演示无法加载：{0}",
  forbidden: "本页的内容安全策略（CSP）禁止 WebAssembly。请在 script-src 中加入 'wasm-unsafe-eval'。",
  unsupported: "此浏览器不能运行 WebAssembly。",
};

export const changes: English["changes"] = {
  eta: "η\u00a0=\u00a0{0}",
  theta: "起点 {0}",
  "max-steps": "最多 {0} 步",
  tolerance: "阈值 {0}",
  batch: "每步 {0} 行",
  momentum: "μ\u00a0=\u00a0{0}",
  "optimizer=momentum": "动量法",
  "scale=standard": "标准化特征",
  "schedule=constant": "固定的 η",
  "schedule=cosine": "衰减的 η",
  "stop=gradient": "检查所有斜率的停止条件",
  "stop=loss-change": "常用的停止条件",
};

export const obstacles: English["obstacles"] = {
  "no-minimum": "没有找到能让下降停住的极小值，怎么调都无法收敛。",
  "no-lower-minimum": "试过的起点都到不了更低的极小值。",
  collinear: "没有一个 η 适合这样的特征，请去掉其中一个。",
  "too-long": "这次运行太长，未搜索解决办法。",
  "nothing-worked": "试过的改动都不能让它收敛。",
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
