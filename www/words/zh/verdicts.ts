import type { English } from "../index.ts";

export const verdicts: English["verdicts"] = {
  converged: "经过 {0}收敛到 {1}，此处 J\u00a0=\u00a0{2}",
  stalled: "{0}后停滞在 {1}，还没到极小值",
  stationary: "{0}后卡在 {1}，这里不是极小值",
  oscillating: "{0}后仍在来回振荡，无法收敛",
  diverged: "发散了，{0}就跑到了 {1}",
  "out-of-domain": "{0}后停下，下一步会离开公式的定义域",
  reached: "经过 {0}达到目标，{1} 处 J\u00a0=\u00a0{2}",
  "step-limit": "已达 {0}的上限，停在 {1}",
};

export const causes: English["causes"] = {
  "local-minimum": "这只是局部极小值，别处还有更低的地方",
  "rate-too-high": "坡这么陡，η\u00a0=\u00a0{0} 会冲过头",
  "past-the-limit": "η\u00a0=\u00a0{0} 太大，稳定上限是 {1}",
  overshoots: "η\u00a0=\u00a0{0} 每一步都冲过头，只能慢慢靠近",
  thrown: "第 {1} 步遇到陡坡，被远远甩过了低处",
  "steps-do-not-shrink": "这个优化器的步长始终约为 η，到了谷底也不变小",
  "target-too-low": "目标达不到，极小值处的 J 也有 {1}",
  "narrow-valley": "山谷两壁太陡，η 只能很小，沿平缓的谷底就走不快",
  "flat-bottom": "谷底太平，离它还远斜率就几乎消失了",
  inflection: "斜率在拐点处消失，而过了拐点还会继续下降",
  "rate-too-low": "η\u00a0=\u00a0{0} 太小，步子迈不开",
  "rate-decayed": "η 衰减得太早",
  "too-few-steps": "尚未满足停止条件",
  "loose-tolerance": "停止条件太宽松",
  "one-component": "只有一个方向的斜率变小，就满足了停止条件",
  "unequal-scales": "各特征尺度悬殊，没有一个 η 能兼顾",
  "ill-conditioned": "各特征几乎线性相关，请以精确解为准",
  flat: "这里几乎是平的",
  perched: "山顶或鞍点处没有坡可下",
  kink: "固定的步长总是跨过尖角",
  noise: "小批量的噪声使它在极小值周围抖动",
  unbounded: "损失沿那个方向无限下降",
  overstep: "η\u00a0=\u00a0{0} 的一步会越过边界",
};

export const sentences: English["sentences"] = {
  oneStep: "{0} 步",
  steps: "{0} 步",
  overflows: "立刻发散，第一步就溢出了",
  plain: "{0}。",
  withCause: "{0}：{1}。",
  stoppedNear: "已达 {0}的上限，停在 {1}，与最佳拟合相差 y 的标准差的 {2}%",
  onACurve: "第 {0} 步：{1} 处损失为 {2}，斜率为 {3}。",
  onAMap: "第 {0} 步：{1} 处损失为 {2}，梯度为 {3}。",
  onAScaledMap: "第 {0} 步：{1} 处损失为 {2}，梯度为 {3}。η 作用于标准化后的特征。",
  scaledSetup: "起点 {0}，η\u00a0=\u00a0{1}（作用于标准化后的特征）。",
  setup: "起点 {0}，η\u00a0=\u00a0{1}。",
};
