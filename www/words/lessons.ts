import type { Phrase } from "./say.ts";

export interface Lesson {
  /** Its name in a link. */
  id: string;
  /** Its scene, as a link spells it. */
  scene: string;
  title: Phrase;
  text: Phrase;
}

export const lessons: Lesson[] = [
  {
    id: "first",
    scene: "theta=0.5&eta=0.1",
    title: ["A first descent", "第一次下降"],
    text: [
      "At θ = 0.5 the slope is −4, so a step with η = 0.1 moves θ right by 0.4. The slope eases near the bottom, and the steps shrink with it. Press play, then drag the start somewhere else.",
      "θ = 0.5 处的斜率是 −4，所以 η = 0.1 的一步让 θ 向右移动 0.4。越靠近谷底坡越缓，步子也随之变小。按下播放，再把起点拖到别处试试。",
    ],
  },
  {
    id: "crawl",
    scene: "theta=0&eta=0.001",
    title: ["A small η crawls", "η 太小：慢慢爬"],
    text: [
      "With η = 0.001, each step covers only 0.2% of the way that is left. It gets there, but in 3,681 steps where η = 0.1 needs 45.",
      "η = 0.001 时，每一步只走完剩余路程的 0.2%。虽然最终能到谷底，却要走 3,681 步，而 η = 0.1 只要 45 步。",
    ],
  },
  {
    id: "zigzag",
    scene: "theta=0&eta=0.8",
    title: ["A large η zigzags", "η 偏大：走之字形"],
    text: [
      "With η = 0.8, every step overshoots the bottom. Each lands lower than the last, so the zigzag still closes in. Which η would land on the bottom with its very first step?",
      "η = 0.8 时，每一步都会冲过谷底。但每次落点都比上一次低，所以仍会逐渐收敛。η 取多少，第一步就能正好落在谷底？",
    ],
  },
  {
    id: "bounce",
    scene: "theta=0&eta=1",
    title: ["At the limit it bounces", "η 恰在上限：来回弹跳"],
    text: [
      "With η = 1, θ jumps from 0 to 5 and back for ever. The loss is the same on both sides, so code that stops when the loss stops changing would claim success after one step.",
      "η = 1 时，θ 在 0 和 5 之间永远跳来跳去。两边的损失一样，所以“损失不再变化就停止”的代码走一步就会误报成功。",
    ],
  },
  {
    id: "diverge",
    scene: "theta=0&eta=1.1&max-steps=10&range=fit",
    title: ["Past the limit it flies off", "η 超过上限：发散"],
    text: [
      "With η = 1.1, each step lands higher than it began, where the slope is steeper still. These are only the first 10 steps. Left running, the numbers overflow, which is where NaN comes from.",
      "η = 1.1 时，每一步都落在更高、更陡的地方。这里只画了前 10 步。再跑下去数值就会溢出，NaN 正是这么来的。",
    ],
  },
  {
    id: "three-rates",
    scene: "theta=0&eta=0.1&compare=eta=0.01;eta=0.8&views=loss,landscape",
    title: ["Three rates side by side", "三种学习率对比"],
    text: [
      "The same start takes 423 steps at η = 0.01 (green), 45 at η = 0.1 (red) and 21 at η = 0.8 (yellow). In the chart of the loss, a steeper line is a faster descent. Press play to race them.",
      "同一个起点，η = 0.01（绿）要 423 步，η = 0.1（红）要 45 步，η = 0.8（黄）要 21 步。损失图里的线越陡，下降越快。按下播放看它们赛跑。",
    ],
  },
  {
    id: "fit-100",
    scene: "data=noisy-100",
    title: ["Fitting 100 noisy points", "拟合 100 个含噪声的点"],
    text: [
      "Now θ has two parts, a line's intercept θ₀ and slope θ₁, so every place on the map is a line through the data. Walking downhill on the map swings that line onto the points. They were made from y = 4 + 3x plus noise.",
      "现在 θ 有两个分量：直线的截距 θ₀ 和斜率 θ₁，等高线图上的每个位置都对应一条直线。沿着下坡走，直线就逐渐贴近数据。数据由 y = 4 + 3x 加噪声生成。",
    ],
  },
  {
    id: "fit-20",
    scene: "data=line-20",
    title: ["Why 20 points take 4,035 steps", "20 个点为何要 4,035 步"],
    text: [
      "x runs up to 20, so the loss curves about 600 times more sharply across this valley than along it. The steep walls cap η at 0.0139. At so small a rate, the walk along the gentle floor takes thousands of steps.",
      "x 最大到 20，使得损失在山谷横向的曲率约为纵向的 600 倍。谷壁太陡，η 不能超过 0.0139。学习率这么小，沿着平缓的谷底就得走几千步。",
    ],
  },
  {
    id: "stops-too-soon",
    scene: "data=line-20&theta=-10.3,2&stop=any-gradient&range=-13,4,0,2.6",
    title: ["A stop rule that stops too soon", "停止条件不当：过早停下"],
    text: [
      "A widely copied loop stops once any one slope is small. At this start the slope along θ₀ happens to be zero, so it quits at step 0 with a poor line. The rule should wait until every slope is small.",
      "有一段流传很广的代码，只要任一方向的斜率很小就停止。在这个起点，θ₀ 方向的斜率恰好为零，于是它第 0 步就收工，拟合出的直线很差。正确的做法是等所有斜率都变小。",
    ],
  },
  {
    id: "local-minimum",
    scene: "objective=two-wells&views=basins,loss,maths",
    title: ["A local minimum", "局部极小值"],
    text: [
      "Descent only feels the slope underfoot, so it settles in the nearer well and never learns of the deeper one. The strip under the curve shows which well each start leads to. Drag the start over the hill.",
      "梯度下降只感觉得到脚下的坡，所以会停在较近的山谷，不知道别处还有更深的。曲线下方的色带标出了每个起点会落入哪个山谷。把起点拖过山头试试。",
    ],
  },
  {
    id: "restarts",
    scene: "objective=ripples&restarts=20",
    title: ["Restarts find the lowest", "随机重启找到最低点"],
    text: [
      "With many wells, try many starts and keep the best. Each dot is one of 20 random starts, coloured by the well that it reached, and the red run is a winner. More starts improve the odds, but promise nothing.",
      "山谷很多时，就多试几个起点，取最好的结果。图中的小点是 20 个随机起点，颜色表示各自落入的山谷，红色轨迹是最好的一次。起点越多把握越大，但不保证找到最低点。",
    ],
  },
  {
    id: "saddle",
    scene: "objective=saddle&views=landscape,surface,loss",
    title: ["A saddle", "鞍点"],
    text: [
      "The centre is the lowest point along x but the highest along y. From exactly y = 0, descent slides in and stays, since there is no slope left to follow. Move the start a hair up or down and it escapes.",
      "中心点沿 x 方向最低，沿 y 方向却最高。恰好从 y = 0 出发，就会滑进去停住，因为那里已经没有坡了。把起点上下挪一点点，它就能逃出去。",
    ],
  },
  {
    id: "momentum",
    scene: "objective=valley&eta=0.02&optimizer=momentum&momentum=0.65&compare=optimizer=gd%26eta=0.038",
    title: ["Momentum in a narrow valley", "狭长山谷里的动量"],
    text: [
      "Even near its highest stable η, plain descent (green) spends 123 steps zigzagging. Momentum (red) keeps part of each step for the next, so the crossings cancel and the pushes along the floor add up. It needs only 48.",
      "即使 η 接近稳定上限，普通梯度下降（绿色）也要来回折返 123 步。动量法（红色）把每一步的一部分留给下一步：来回的分量相互抵消，沿谷底的分量不断累加。它只要 48 步。",
    ],
  },
  {
    id: "scaling",
    scene: "data=flats-60&scale=none&eta=0.0001",
    title: ["Why features need scaling", "为什么要缩放特征"],
    text: [
      "These floor areas run to nearly 150, while the intercept's feature is always 1. An η small enough for the one barely moves the other, so 10,000 steps leave the intercept far short. Scale the features, and the valley becomes a round bowl.",
      "房屋面积最大接近 150，而截距对应的特征恒为 1。η 小到适合面积，就几乎推不动截距，所以走了 10,000 步，截距还差得远。把特征标准化，山谷就变成了圆碗。",
    ],
  },
  {
    id: "mini-batch",
    scene: "data=noisy-100&batch=2&eta=0.1&max-steps=300&compare=batch=100",
    title: ["Noisy steps with mini-batches", "小批量带来的噪声"],
    text: [
      "Each red step looks at 2 random rows, where each green one reads all 100. The red steps cost a fiftieth as much and head the same way, but they never quite settle. Letting η decay calms them down.",
      "红色的每一步只看随机抽取的 2 个样本，绿色则要用全部 100 个。红色每步的开销只有五十分之一，大方向也一样，却总在最低点附近抖动。让 η 逐渐衰减，就能稳定下来。",
    ],
  },
];
