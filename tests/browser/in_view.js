// What a person must see with no scrolling, and cannot: the news, the prompt, its buttons, and the lit spots.
() => {
  const shows = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const isRead = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const lines = [...range.getClientRects()];
    const whole = (box) => shows(element, box.left + 2, box.top + 3) && shows(element, box.right - 2, box.bottom - 3);
    return lines.length > 0 && lines.every(whole);
  };
  const isInReach = (spot) => {
    const { x, y, width, height } = spot.querySelector(".outline").getBoundingClientRect();
    const button = `.ask [data-for="${spot.id}"], .ask [data-action="${spot.dataset.action}"]`;
    return shows(spot.closest(".picture"), x + width / 2, y + height / 2) || document.querySelector(button);
  };
  const words = document.querySelectorAll(".match:not(.beside) :is(.pressing p, .prompt, .ask .row > button)");
  return [
    ...[...words].filter((element) => !isRead(element)).map((element) => element.textContent),
    ...[...document.querySelectorAll(".legal")].filter((spot) => !isInReach(spot)).map((spot) => spot.id),
  ];
};
