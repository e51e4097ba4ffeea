// From a disk, standalone.html cannot fetch itself. So the page loads this first, while its markup is still untouched.

const isStandalone = document.currentScript?.hasAttribute("src") === false;

export const ownSource = isStandalone ? `<!doctype html>\n${document.documentElement.outerHTML}` : undefined;
