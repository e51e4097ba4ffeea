import type { English } from "../index.ts";

export const wayNames: English["wayNames"] = {
  link: "链接",
  tag: "两行代码",
  iframe: "iframe",
  file: "HTML 文件",
  picture: "图片",
  numbers: "数值",
};

export const wayHints: English["wayHints"] = {
  link: "在完整页面中打开这个场景。",
  tag: "可交互的图，适合允许脚本的文章。",
  iframe: "可交互的图，适合禁用脚本但允许 iframe 的网站。",
  file: "把完整页面和这个场景存成一个文件，无需联网即可打开。",
  picture: "适合知乎、CSDN、GitHub 和邮件等不能交互的地方。上传图片后，把它的地址填入 Markdown。",
  numbers: "各次运行每一步的全精度数值，以及能重现本次运行的脚本。",
};

export const textNames: English["textNames"] = {
  link: "地址",
  tag: "HTML",
  iframe: "HTML",
  picture: "Markdown",
  numbers: "NumPy 脚本",
};

export const extentNames: English["extentNames"] = {
  plain: "只要主图",
  views: "当前所有视图",
  everything: "连同全部控件",
};

export const share: English["share"] = {
  way: "分享方式",
  extent: "包含的内容",
  autoplay: "滚动到此处时自动播放",
  allColumns: "包含拟合未用到的 {0} 列",
  figure: "梯度下降。",
  stepOf: "第 {0} 步，共 {1} 步",
  copy: "复制",
  copied: "已复制。",
  copyByHand: "这里不允许使用剪贴板。文字已选中，请手动复制。",
  download: "下载 {0}",
  working: "正在生成文件",
  cancel: "取消",
  cancelled: "已取消。",
  made: "已生成 {0}（{1} KB）。",
  madeInAFrame: "已生成 {0}（{1} KB）。如果没有开始下载，说明此框架禁止下载：请在新标签页中打开链接。",
  failed: "无法生成 {0}：{1}",
  missingFile: "找不到 {0}。",
  dataInLink: "你的数据就在链接里，拿到链接的人都能看到。",
  dataInTag: "你的数据就在标签里，看到文章的人都能看到。",
  dataInFile: "你的数据就在文件里，拿到文件的人都能看到。",
  tooBigForLink:
    "你的数据太大，放不进链接，地址栏里也没有它。链接最多容纳 {1} MB 文本，且压缩后不超过 {0} 个字符。HTML 文件能装下全部数据。",
  tooBigForTag: "你的数据太大，放不进标签（最多 {0} 个字符）。可以把它放到网上并写入 src 属性，或改用 HTML 文件。",
  tallFrame: "这个 iframe 高 {0} 像素，超过一屏。选择“只要主图”或减少视图可以让它变矮。",
  noCors:
    "要在其他网站上使用，脚本所在的主机必须像 GitHub Pages 那样发送“Access-Control-Allow-Origin: *”。iframe 则不需要。",
  noHttps: "这个地址不是 https，https 网站上的文章无法加载它。",
  onlyPlain: "NumPy 脚本只支持普通梯度下降。CSV 中有当前优化器的每一步。",
  tooManyCells: "表格超过 {0} 个数时，不提供 NumPy 脚本。",
};

export const hosting: English["hosting"] = {
  private: "这份演示在你自己的电脑或内网里，别人打不开指向它的链接。可以发送 HTML 文件或图片，也可以把演示放到网上：",
  incomplete: "这份演示旁边缺少其余文件，指向它们的链接会失效。可以发送 HTML 文件或图片，也可以把演示放到网上：",
  build: "在项目目录中运行“npm run build”。",
  upload: "把 dist/ 文件夹上传到任意静态主机，例如 GitHub Pages。",
  folder: "然后在这里填入它的地址",
  notPublic: "应是以 https:// 开头的公开地址。",
};

export const script: English["script"] = {
  steps: "步数与演示相同",
  ownUnits: "换回数据原本的单位",
};

export const linkFaults: English["linkFaults"] = {
  "start-reset": "链接中的起点与表格现在的特征不符，因此起点、学习率和固定的运行已重置。",
  damaged: "链接中的数据已损坏，多半是链接被截断了。这里显示的不是原来的场景。",
  oversize: "链接中的数据超过了上限（1 MB，压缩后 60,000 个字符）。这里显示的不是原来的场景。",
  "left-out": "这个地址对应的数据太大，没有放进链接。请重新载入数据，或向对方索取 HTML 文件。",
};
