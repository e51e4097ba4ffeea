/** The words that the core draws, found by their English. */
export const figureWords = [
  ["step", "步数"],
  ["steps to converge", "收敛所需步数"],
  ["predicted", "预测值"],
  ["actual", "实际值"],
  ["scaled", "标准化"],
  ["best", "最快"],
  ["edge of stability", "稳定边界"],
  ["exact fit", "精确解"],
  ["lowest", "最低"],
  ["no minimum reached", "未到达极小值"],
  ["undefined", "无定义"],
  ["height: J, log scale", "高度：J（对数刻度）"],
  ["a sample of the rows", "仅显示部分行"],
  ["working…", "计算中…"],
  ["column", "列"],
] as const;

export const optimizerNames = {
  gd: ["Plain descent", "普通梯度下降"],
  momentum: ["Momentum", "动量法"],
  nesterov: ["Nesterov", "Nesterov"],
  adagrad: ["AdaGrad", "AdaGrad"],
  rmsprop: ["RMSProp", "RMSProp"],
  adam: ["Adam", "Adam"],
} as const;
