import type { English } from "../index.ts";

export const viewNames: English["viewNames"] = {
  landscape: "地形",
  surface: "三维曲面",
  basins: "吸引域",
  data: "数据",
  fit: "拟合",
  loss: "损失曲线",
  sweep: "学习率扫描",
  maths: "计算过程",
  steps: "逐步记录",
  result: "结果",
};

export const verdictNames: English["verdictNames"] = {
  converged: "收敛",
  stalled: "停滞",
  stationary: "卡在驻点",
  oscillating: "振荡",
  diverged: "发散",
  "out-of-domain": "离开定义域",
  reached: "达到目标",
  "step-limit": "步数用完",
};

export const objectiveNames: English["objectiveNames"] = {
  quadratic: "抛物线",
  "two-wells": "双谷",
  ripples: "波纹",
  plateau: "平坦区",
  valley: "狭长山谷",
  saddle: "鞍点",
  rosenbrock: "Rosenbrock",
  himmelblau: "Himmelblau",
  rastrigin: "Rastrigin",
};

export const sampleNames: English["sampleNames"] = {
  "noisy-100": "100 个含噪声的点",
  "line-20": "20 个点",
  "flats-60": "60 套虚构房源",
};

export const lossNames: English["lossNames"] = {
  mse: "均方误差，1/m",
  "half-mse": "均方误差的一半，1/2m",
};

export const scaleNames: English["scaleNames"] = {
  standard: "标准化",
  none: "不缩放",
};

export const scheduleNames: English["scheduleNames"] = {
  constant: "恒定",
  step: "阶梯衰减",
  cosine: "余弦衰减",
};

export const stopNames: English["stopNames"] = {
  "loss-change": "损失几乎不再变化",
  gradient: "每个方向的斜率都很小",
  "any-gradient": "任一方向的斜率很小（常见错误）",
  "relative-gradient": "梯度远小于 θ = 0 处的梯度",
  "loss-below": "损失低于目标值",
};

export const fieldNames: English["fieldNames"] = {
  formula: "或输入损失函数（一个或两个变量）",
  restarts: "随机重启次数",
  seed: "随机种子",
  points: "点数",
  noise: "噪声",
  "data-seed": "NumPy 种子",
  loss: "损失函数",
  scale: "特征缩放",
  batch: "批量大小",
  optimizer: "优化器",
  momentum: "动量 μ",
  alpha: "平滑系数 α",
  beta1: "β₁",
  beta2: "β₂",
  epsilon: "ε",
  schedule: "学习率调度",
  decay: "衰减系数",
  "decay-every": "衰减间隔（步）",
  stop: "何时停止",
  tolerance: "阈值",
  "max-steps": "步数上限",
};

export const panels: English["panels"] = {
  share: "分享",
  views: "视图",
  show: "显示内容",
  arrows: "梯度箭头",
  residuals: "残差",
  logLoss: "损失用对数刻度",
  logHeight: "高度用对数刻度",
  panLeft: "向左平移",
  panUp: "向上平移",
  panDown: "向下平移",
  panRight: "向右平移",
  earlierColumns: "前几列",
  laterColumns: "后几列",
  panHint:
    "在图上，按住 Ctrl 滚动滚轮、双指捏合或按 + 和 − 可以缩放；双指拖动，或按住 Shift 再拖动或按方向键可以平移。按 [ 和 ] 可以逐步查看路径。",
  landscape: "地形",
  data: "拟合自己的数据",
  dataKinds: "文件、粘贴的单元格或示例",
  typed: "自定义公式",
  understood: "识别出的公式",
  stop: "停止条件",
  needsStart: "请输入另一个起点。",
  race: "让优化器赛跑",
  raceHint: "各优化器从同一起点出发，各用自己最好的学习率，步数最少者获胜。",
  searchingRates: "正在试学习率…",
  winner: "★ 最先{0}",
  place: "{0}，第 {1} 名",
  passedOver: "选项“{0}”已被忽略。{1}",
  run: "运行",
  runs: "各次运行",
  verdict: "结论",
  steps: "步数",
  step: "步",
  loss: "损失 J",
  unpin: "移除这次运行",
  minima: "{0} 个随机起点找到的极小值",
  starts: "起点数",
  lowest: "最低",
  noMinimum: "未到达",
  others: "另外 {0} 个较高的极小值",
  limit: "稳定上限",
  coefficient: "系数",
  intercept: "截距",
  column: "第 {0} 列",
  descent: "梯度下降",
  exact: "精确解",
  rows: "使用了 {0} 行；因有缺失值跳过 {1} 行。",
  underdetermined: "有些特征是常数、彼此重复或多于行数，所以许多 θ 拟合得同样好。这里给出的精确解把权重平均分配。",
  matrixForm: "矩阵形式（X 的第一列全为 1）",
  update: "更新规则",
  stepNumber: "第 {0} 步",
  scaledNote: "每个特征先做标准化，即 (x − 均值) / 标准差。这里是标准化特征的权重。",
  batchNote: "每一步的梯度来自随机抽取的 {0} 行。",
};
