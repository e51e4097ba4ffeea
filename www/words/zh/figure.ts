import type { English } from "../index.ts";

export const figure: English["figure"] = {
  step: "步数",
  steps: "收敛所需步数",
  predicted: "预测值",
  actual: "实际值",
  scaled: "标准化",
  best: "最快",
  edge: "稳定边界",
  exact: "精确解",
  lowest: "最低",
  "no-minimum": "未到达极小值",
  "no-target": "未达到目标",
  undefined: "无定义",
  height: "高度：J（对数刻度）",
  sample: "仅显示部分行",
  working: "计算中…",
  column: "列",
};

export const optimizerNames: English["optimizerNames"] = {
  gd: "普通梯度下降",
  momentum: "动量法",
  nesterov: "Nesterov",
  adagrad: "AdaGrad",
  rmsprop: "RMSProp",
  adam: "Adam",
};
