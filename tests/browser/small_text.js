// Collects, a few times a second, the text that shows at under 11 pixels.
(() => {
  const scaleOf = (element) => {
    const matrix = element.getScreenCTM?.();
    return matrix ? Math.hypot(matrix.c, matrix.d) : 1;
  };
  const shows = (element) => element.getClientRects().length > 0 && getComputedStyle(element).visibility === "visible";
  const sizeOf = (element) => Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);

  window.smallText = () => {
    const found = [];
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const { data, parentElement } = walker.currentNode;
      if (data.trim() && !parentElement.closest("defs, title") && shows(parentElement) && sizeOf(parentElement) < 11)
        found.push(`${data} at ${sizeOf(parentElement).toFixed(1)}`);
    }
    for (const use of document.querySelectorAll("use")) {
      for (const text of document.querySelectorAll(`[id="${use.getAttribute("href").slice(1)}"] text`)) {
        const size = (sizeOf(text) * scaleOf(use)) / scaleOf(text.ownerSVGElement);
        if (shows(use) && getComputedStyle(text).visibility === "visible" && size < 11)
          found.push(`${text.textContent}, stamped, at ${size.toFixed(1)}`);
      }
    }
    return found;
  };

  // An observer runs just before a frame is painted, and the newest runs last. So this sees what the person sees.
  window.smallTextSeen = new Set();
  setInterval(() => {
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      for (const text of window.smallText()) window.smallTextSeen.add(text);
    });
    observer.observe(document.documentElement);
  }, 300);
})();
