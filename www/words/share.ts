export const wayNames = {
  link: ["Link", "链接"],
  tag: ["Two lines", "两行代码"],
  iframe: ["Iframe", "iframe"],
  file: ["HTML file", "HTML 文件"],
  picture: ["Picture", "图片"],
  numbers: ["Numbers", "数值"],
} as const;

export const wayHints = {
  link: ["Opens this scene on the full page.", "在完整页面中打开这个场景。"],
  tag: ["A live figure, for a post that may hold a script.", "可交互的图，适合允许脚本的文章。"],
  iframe: [
    "A live figure, for a site that strips scripts but allows frames.",
    "可交互的图，适合禁用脚本但允许 iframe 的网站。",
  ],
  file: [
    "The full page with this scene, in one file. It opens from disk, with no network.",
    "把完整页面和这个场景存成一个文件，无需联网即可打开。",
  ],
  picture: [
    "For Medium, GitHub and e-mail, which take nothing live. Upload the picture, and put its address in the Markdown.",
    "适合知乎、CSDN、GitHub 和邮件等不能交互的地方。上传图片后，把它的地址填入 Markdown。",
  ],
  numbers: [
    "Every step of each run at full precision, and a script that takes the same steps as yours.",
    "各次运行每一步的全精度数值，以及能重现本次运行的脚本。",
  ],
} as const;

export const textNames = {
  link: ["Address", "地址"],
  tag: ["HTML", "HTML"],
  iframe: ["HTML", "HTML"],
  picture: ["Markdown", "Markdown"],
  numbers: ["NumPy script", "NumPy 脚本"],
} as const;

export const extentNames = {
  plain: ["A plain figure", "只要主图"],
  views: ["The views I see", "当前所有视图"],
  everything: ["With every control", "连同全部控件"],
} as const;

export const shareWords = {
  way: ["Way to share", "分享方式"],
  extent: ["What to include", "包含的内容"],
  autoplay: ["Play when scrolled into view", "滚动到此处时自动播放"],
  figure: ["Gradient descent. ", "梯度下降。"],
  stepOf: ["Step {0} of {1}", "第 {0} 步，共 {1} 步"],
  copy: ["Copy", "复制"],
  copied: ["Copied.", "已复制。"],
  copyByHand: [
    "The clipboard is not allowed here. The text is selected, so copy it yourself.",
    "这里不允许使用剪贴板。文字已选中，请手动复制。",
  ],
  download: ["Download {0}", "下载 {0}"],
  working: ["Making the file", "正在生成文件"],
  cancel: ["Cancel", "取消"],
  cancelled: ["Cancelled.", "已取消。"],
  made: ["Made {0} ({1} KB).", "已生成 {0}（{1} KB）。"],
  madeInAFrame: [
    "Made {0} ({1} KB). If no download began, this frame forbids it: open the link in a tab of its own.",
    "已生成 {0}（{1} KB）。如果没有开始下载，说明此框架禁止下载：请在新标签页中打开链接。",
  ],
  failed: ["Could not make {0}: {1}", "无法生成 {0}：{1}"],
  missingFile: ["{0} is missing.", "找不到 {0}。"],
  dataInLink: [
    "Your table is in the link. Anyone who has the link can read it.",
    "你的数据就在链接里，拿到链接的人都能看到。",
  ],
  dataInTag: [
    "Your table is in the tag. Anyone who sees the post can read it.",
    "你的数据就在标签里，看到文章的人都能看到。",
  ],
  dataInFile: [
    "Your table is in the file. Anyone who has the file can read it.",
    "你的数据就在文件里，拿到文件的人都能看到。",
  ],
  tooBigForLink: [
    "Your table is too big for a link, so the address bar does not hold it either. A link takes {1} MB of text at most, compressed to {0} characters. The HTML file holds all of it.",
    "你的数据太大，放不进链接，地址栏里也没有它。链接最多容纳 {1} MB 文本，且压缩后不超过 {0} 个字符。HTML 文件能装下全部数据。",
  ],
  tooBigForTag: [
    "Your table is too big for a tag, which takes {0} characters at most. Host it and name it in the src attribute, or use the HTML file.",
    "你的数据太大，放不进标签（最多 {0} 个字符）。可以把它放到网上并写入 src 属性，或改用 HTML 文件。",
  ],
  tallFrame: [
    "This frame is {0} px tall, more than a screen. “A plain figure” or fewer views would make it shorter.",
    "这个 iframe 高 {0} 像素，超过一屏。选择“只要主图”或减少视图可以让它变矮。",
  ],
  noCors: [
    "On another site, this works only if the script's host sends “Access-Control-Allow-Origin: *”, as GitHub Pages does. The iframe needs no such header.",
    "要在其他网站上使用，脚本所在的主机必须像 GitHub Pages 那样发送“Access-Control-Allow-Origin: *”。iframe 则不需要。",
  ],
  noHttps: [
    "This address is not https, so a post on an https site cannot load it.",
    "这个地址不是 https，https 网站上的文章无法加载它。",
  ],
  onlyPlain: [
    "The NumPy script is for plain descent only. The CSV holds this optimizer's steps.",
    "NumPy 脚本只支持普通梯度下降。CSV 中有当前优化器的每一步。",
  ],
  tooManyCells: [
    "There is no NumPy script for a table of over {0} numbers.",
    "表格超过 {0} 个数时，不提供 NumPy 脚本。",
  ],
} as const;

export const hostWords = {
  private: [
    "This copy is on your own computer or network, where others cannot open a link to it. Send the HTML file or a picture, or host the demo:",
    "这份演示在你自己的电脑或内网里，别人打不开指向它的链接。可以发送 HTML 文件或图片，也可以把演示放到网上：",
  ],
  incomplete: [
    "The demo's other files are not beside this copy, so a link to them would lead nowhere. Send the HTML file or a picture, or host the demo:",
    "这份演示旁边缺少其余文件，指向它们的链接会失效。可以发送 HTML 文件或图片，也可以把演示放到网上：",
  ],
  build: ["In the project's folder, run “npm run build”.", "在项目目录中运行“npm run build”。"],
  upload: [
    "Put the dist/ folder on any static host, such as GitHub Pages.",
    "把 dist/ 文件夹上传到任意静态主机，例如 GitHub Pages。",
  ],
  folder: ["Then enter its address here", "然后在这里填入它的地址"],
  notPublic: ["Expected a public address that begins with https://.", "应是以 https:// 开头的公开地址。"],
} as const;

export const scriptWords = {
  steps: ["as many steps as the demo took", "步数与演示相同"],
  ownUnits: ["in the data's own units", "换回数据原本的单位"],
} as const;

export const linkFaults = {
  damaged: [
    "The table in this link is damaged, most likely because the link was cut short. This is not its scene.",
    "链接中的数据已损坏，多半是链接被截断了。这里显示的不是原来的场景。",
  ],
  oversize: [
    "The table in this link is past the limit of 1 MB, or 60,000 characters when compressed. This is not its scene.",
    "链接中的数据超过了上限（1 MB，压缩后 60,000 个字符）。这里显示的不是原来的场景。",
  ],
  "left-out": [
    "This address was made from a table that is too big for a link, and does not hold it. Load the table again, or ask for the HTML file.",
    "这个地址对应的数据太大，没有放进链接。请重新载入数据，或向对方索取 HTML 文件。",
  ],
} as const;
