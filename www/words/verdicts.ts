/** {0} is the steps taken, {1} is “θ = …”, and {2} is the loss. */
export const verdicts = {
  converged: ["Converged in {0} to {1}, where J\u00a0=\u00a0{2}", "经过 {0}收敛到 {1}，此处 J\u00a0=\u00a0{2}"],
  stalled: ["Stalled after {0} at {1}, short of a minimum", "{0}后停滞在 {1}，还没到极小值"],
  stationary: ["Stuck after {0} at {1}, which is no minimum", "{0}后卡在 {1}，这里不是极小值"],
  oscillating: ["Still swinging after {0}, and getting no nearer", "{0}后仍在来回振荡，无法收敛"],
  diverged: ["Diverged, running away to {1} in {0}", "发散了，{0}就跑到了 {1}"],
  "out-of-domain": ["Stopped after {0}, about to leave the formula's domain", "{0}后停下，下一步会离开公式的定义域"],
  reached: ["Reached the target in {0}, with J\u00a0=\u00a0{2} at {1}", "经过 {0}达到目标，{1} 处 J\u00a0=\u00a0{2}"],
  "step-limit": ["Stopped at the cap of {0}, at {1}", "已达 {0}的上限，停在 {1}"],
} as const;

/** {0} is η. */
export const causes = {
  "local-minimum": ["a local minimum, with lower ground elsewhere", "这只是局部极小值，别处还有更低的地方"],
  "rate-too-high": ["η\u00a0=\u00a0{0} overshoots on slopes this steep", "坡这么陡，η\u00a0=\u00a0{0} 会冲过头"],
  "rate-too-low": ["η\u00a0=\u00a0{0} makes the steps too small", "η\u00a0=\u00a0{0} 太小，步子迈不开"],
  "rate-decayed": ["the schedule shrank η too soon", "η 衰减得太早"],
  "too-few-steps": ["the stop rule had not fired yet", "尚未满足停止条件"],
  "loose-tolerance": ["the stop rule is too easily met", "停止条件太宽松"],
  "one-component": ["the rule fired when only one slope was small", "只有一个方向的斜率变小，就满足了停止条件"],
  "unequal-scales": ["no η suits features so unequal in scale", "各特征尺度悬殊，没有一个 η 能兼顾"],
  "ill-conditioned": [
    "the features nearly repeat each other, so use the exact fit",
    "各特征几乎线性相关，请以精确解为准",
  ],
  flat: ["the ground is almost flat here", "这里几乎是平的"],
  perched: ["a hilltop or a saddle has no slope to follow", "山顶或鞍点处没有坡可下"],
  kink: ["fixed steps keep jumping across a sharp corner", "固定的步长总是跨过尖角"],
  noise: ["each mini-batch jolts it around the minimum", "小批量的噪声使它在极小值周围抖动"],
  unbounded: ["the loss falls without end that way", "损失沿那个方向无限下降"],
  overstep: ["a step at η\u00a0=\u00a0{0} goes over the edge", "η\u00a0=\u00a0{0} 的一步会越过边界"],
} as const;

export const sentenceWords = {
  oneStep: ["{0} step", "{0} 步"],
  steps: ["{0} steps", "{0} 步"],
  overflows: ["Diverged at once, as the first step overflows", "立刻发散，第一步就溢出了"],
  plain: ["{0}.", "{0}。"],
  withCause: ["{0}: {1}.", "{0}：{1}。"],
  pastTheLimit: [
    "η\u00a0=\u00a0{0} is too high, as the stability limit is {1}",
    "η\u00a0=\u00a0{0} 太大，稳定上限是 {1}",
  ],
  onACurve: ["Step {0}: at {1}, the loss is {2} and the slope is {3}.", "第 {0} 步：{1} 处损失为 {2}，斜率为 {3}。"],
  onAMap: ["Step {0}: at {1}, the loss is {2} and the gradient is {3}.", "第 {0} 步：{1} 处损失为 {2}，梯度为 {3}。"],
  setup: ["From {0}, η\u00a0=\u00a0{1}. ", "起点 {0}，η\u00a0=\u00a0{1}。"],
} as const;
