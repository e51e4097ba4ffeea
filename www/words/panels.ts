export const viewNames = {
  landscape: ["Landscape", "地形"],
  surface: ["3-D surface", "三维曲面"],
  basins: ["Basin map", "吸引域"],
  data: ["Data", "数据"],
  fit: ["Fit", "拟合"],
  loss: ["Loss", "损失曲线"],
  sweep: ["Rate sweep", "学习率扫描"],
  maths: ["Arithmetic", "计算过程"],
  steps: ["Steps", "逐步记录"],
  result: ["Result", "结果"],
} as const;

export const verdictNames = {
  converged: ["converged", "收敛"],
  stalled: ["stalled", "停滞"],
  stationary: ["stuck", "卡在驻点"],
  oscillating: ["oscillating", "振荡"],
  diverged: ["diverged", "发散"],
  "out-of-domain": ["left the domain", "离开定义域"],
  reached: ["reached the target", "达到目标"],
  "step-limit": ["out of steps", "步数用完"],
} as const;

export const objectiveNames = {
  quadratic: ["Parabola", "抛物线"],
  "two-wells": ["Two wells", "双谷"],
  ripples: ["Ripples", "波纹"],
  plateau: ["Plateau", "平坦区"],
  valley: ["Narrow valley", "狭长山谷"],
  saddle: ["Saddle", "鞍点"],
  rosenbrock: ["Rosenbrock", "Rosenbrock"],
  himmelblau: ["Himmelblau", "Himmelblau"],
  rastrigin: ["Rastrigin", "Rastrigin"],
} as const;

export const sampleNames = {
  "noisy-100": ["100 noisy points", "100 个含噪声的点"],
  "line-20": ["20 points", "20 个点"],
  "flats-60": ["60 made-up flats", "60 套虚构房源"],
} as const;

export const lossNames = {
  mse: ["Mean squared error, 1/m", "均方误差，1/m"],
  "half-mse": ["Half of it, 1/2m", "均方误差的一半，1/2m"],
} as const;

export const scaleNames = {
  standard: ["Standardised", "标准化"],
  none: ["As they are", "不缩放"],
} as const;

export const scheduleNames = {
  constant: ["Constant", "恒定"],
  step: ["Step decay", "阶梯衰减"],
  cosine: ["Cosine", "余弦衰减"],
} as const;

export const stopNames = {
  "loss-change": ["The loss barely changes", "损失几乎不再变化"],
  gradient: ["Every slope is small", "每个方向的斜率都很小"],
  "any-gradient": ["Any one slope is small (a common slip)", "任一方向的斜率很小（常见错误）"],
  "relative-gradient": ["The gradient is small beside that at 0", "梯度远小于 θ = 0 处的梯度"],
  "loss-below": ["The loss is below a target", "损失低于目标值"],
} as const;

/** The labels of fields, under their options' names. */
export const fieldNames = {
  formula: ["Or type a loss in one or two variables", "或输入损失函数（一个或两个变量）"],
  restarts: ["Random restarts", "随机重启次数"],
  seed: ["Seed", "随机种子"],
  points: ["Points", "点数"],
  noise: ["Noise", "噪声"],
  "data-seed": ["NumPy seed", "NumPy 种子"],
  loss: ["Loss", "损失函数"],
  scale: ["Features", "特征缩放"],
  batch: ["Rows per step", "批量大小"],
  optimizer: ["Optimizer", "优化器"],
  momentum: ["Momentum μ", "动量 μ"],
  alpha: ["Smoothing α", "平滑系数 α"],
  beta1: ["β₁", "β₁"],
  beta2: ["β₂", "β₂"],
  epsilon: ["ε", "ε"],
  schedule: ["Schedule for η", "学习率调度"],
  decay: ["Multiply η by", "衰减系数"],
  "decay-every": ["Every so many steps", "衰减间隔（步）"],
  stop: ["Stop when", "何时停止"],
  tolerance: ["Threshold", "阈值"],
  "max-steps": ["Step cap", "步数上限"],
} as const;

export const panelWords = {
  share: ["Share", "分享"],
  show: ["What to show", "显示内容"],
  arrows: ["Arrows", "梯度箭头"],
  zoomIn: ["Zoom in", "放大"],
  zoomOut: ["Zoom out", "缩小"],
  panHint: [
    "To pan, Shift-drag or use two fingers. To zoom, Ctrl-scroll or pinch.",
    "按住 Shift 拖动或用双指可平移；按住 Ctrl 滚动或双指捏合可缩放。",
  ],
  landscape: ["Landscape", "地形"],
  data: ["Fit your own data", "拟合自己的数据"],
  dataKinds: ["a file, pasted cells or a sample", "文件、粘贴的单元格或示例"],
  typed: ["your formula", "自定义公式"],
  understood: ["The formula as it was understood", "识别出的公式"],
  stop: ["Stop rule", "停止条件"],
  toPicture: ["Go to the main picture", "回到主图"],
  needsStart: ["Type another start above.", "请在上方输入另一个起点。"],
  race: ["Race the optimizers", "让优化器赛跑"],
  raceHint: [
    "All six run from this start, each at the rate that suits it best.",
    "六种优化器从同一起点出发，各用最适合自己的学习率。",
  ],
  run: ["Run", "运行"],
  runs: ["Runs", "各次运行"],
  verdict: ["Verdict", "结论"],
  steps: ["Steps", "步数"],
  step: ["Step", "步"],
  loss: ["Loss J", "损失 J"],
  unpin: ["Remove this run", "移除这次运行"],
  minima: ["Minima found by {0} random starts", "{0} 个随机起点找到的极小值"],
  starts: ["Starts", "起点数"],
  lowest: ["lowest", "最低"],
  noMinimum: ["none reached", "未到达"],
  others: ["{0} higher minima", "另外 {0} 个较高的极小值"],
  limit: ["Stability limit", "稳定上限"],
  coefficient: ["Coefficient", "系数"],
  intercept: ["intercept", "截距"],
  column: ["column {0}", "第 {0} 列"],
  descent: ["Descent", "梯度下降"],
  exact: ["Exact", "精确解"],
  rows: ["Rows used: {0}. Skipped for a missing cell: {1}.", "使用了 {0} 行；因有缺失值跳过 {1} 行。"],
  underdetermined: [
    "Some features are constant, repeat each other or outnumber the rows, so many θ fit equally well. The exact one shown shares the weight out evenly.",
    "有些特征是常数、彼此重复或多于行数，所以许多 θ 拟合得同样好。这里给出的精确解把权重平均分配。",
  ],
  matrixForm: ["In matrix form, where X has a first column of ones", "矩阵形式（X 的第一列全为 1）"],
  update: ["The update", "更新规则"],
  stepNumber: ["Step {0}", "第 {0} 步"],
  scaledNote: [
    "Each feature is standardised first, as (x − mean) / sd. These are the weights of the standardised features.",
    "每个特征先做标准化，即 (x − 均值) / 标准差。这里是标准化特征的权重。",
  ],
  batchNote: ["Each step's gradient comes from {0} row(s), drawn at random.", "每一步的梯度来自随机抽取的 {0} 行。"],
} as const;
