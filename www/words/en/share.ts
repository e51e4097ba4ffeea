export const wayNames = {
  link: "Link",
  tag: "Two lines",
  iframe: "Iframe",
  file: "HTML file",
  picture: "Picture",
  numbers: "Numbers",
};

export const wayHints = {
  link: "Opens this scene on the full page.",
  tag: "A live figure, for a post that may hold a script.",
  iframe: "A live figure, for a site that strips scripts but allows frames.",
  file: "The full page with this scene, in one file. It opens from disk, with no network.",
  picture:
    "For Medium, GitHub and e-mail, which take nothing live. Upload the picture, and put its address in the Markdown.",
  numbers: "Every step of each run at full precision, and a script that takes the same steps as yours.",
};

export const textNames = {
  link: "Address",
  tag: "HTML",
  iframe: "HTML",
  picture: "Markdown",
  numbers: "NumPy script",
};

export const extentNames = {
  plain: "A plain figure",
  views: "The views I see",
  everything: "With every control",
};

export const share = {
  way: "Way to share",
  extent: "What to include",
  autoplay: "Play when scrolled into view",
  allColumns: "Include the columns that the fit does not use ({0})",
  figure: "Gradient descent. ",
  stepOf: "Step {0} of {1}",
  copy: "Copy",
  copied: "Copied.",
  copyByHand: "The clipboard is not allowed here. The text is selected, so copy it yourself.",
  download: "Download {0}",
  working: "Making the file",
  cancel: "Cancel",
  cancelled: "Cancelled.",
  made: "Made {0} ({1} KB).",
  madeInAFrame: "Made {0} ({1} KB). If no download began, this frame forbids it: open the link in a tab of its own.",
  failed: "Could not make {0}: {1}",
  missingFile: "{0} is missing.",
  dataInLink: "Your table is in the link. Anyone who has the link can read it.",
  dataInTag: "Your table is in the tag. Anyone who sees the post can read it.",
  dataInFile: "Your table is in the file. Anyone who has the file can read it.",
  tooBigForLink:
    "Your table is too big for a link, so the address bar does not hold it either. A link takes {1} MB of text at most, compressed to {0} characters. The HTML file holds all of it.",
  tooBigForTag:
    "Your table is too big for a tag, which takes {0} characters at most. Host it and name it in the src attribute, or use the HTML file.",
  tallFrame: "This frame is {0} px tall, more than a screen. “A plain figure” or fewer views would make it shorter.",
  noCors:
    "On another site, this works only if the script's host sends “Access-Control-Allow-Origin: *”, as GitHub Pages does. The iframe needs no such header.",
  noHttps: "This address is not https, so a post on an https site cannot load it.",
  onlyPlain: "The NumPy script is for plain descent only. The CSV holds this optimizer's steps.",
  tooManyCells: "There is no NumPy script for a table of over {0} numbers.",
};

export const hosting = {
  private:
    "This copy is on your own computer or network, where others cannot open a link to it. Send the HTML file or a picture, or host the demo:",
  incomplete:
    "The demo's other files are not beside this copy, so a link to them would lead nowhere. Send the HTML file or a picture, or host the demo:",
  build: "In the project's folder, run “npm run build”.",
  upload: "Put the dist/ folder on any static host, such as GitHub Pages.",
  folder: "Then enter its address here",
  notPublic: "Expected a public address that begins with https://.",
};

export const script = {
  steps: "as many steps as the demo took",
  ownUnits: "in the data's own units",
};

export const linkFaults = {
  "start-reset":
    "The start in this link does not suit the features that its table now has, so the start, the rate and any pinned runs were reset.",
  damaged: "The table in this link is damaged, most likely because the link was cut short. This is not its scene.",
  oversize:
    "The table in this link is past the limit of 1 MB, or 60,000 characters when compressed. This is not its scene.",
  "left-out":
    "This address was made from a table that is too big for a link, and does not hold it. Load the table again, or ask for the HTML file.",
};
