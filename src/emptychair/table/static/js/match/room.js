/** Shares out a match's screen, so that the news, the board and all that is asked for show with no scrolling. */

/** @import {Pictures} from "../board/pictures.js" */
/** @import {Ask} from "./ask.js" */
/** @import {Story} from "./story.js" */
/** @import {Tips} from "./tips.js" */

// Each layout gives up more than the last; css/story.css says what. `tight` has smaller type and narrower buttons,
// and `spread` puts the strip above the board of a phone held sideways.
const LAYOUTS = ["", "tight", "tight spread"];
// When none of those will do, `brief` leaves the strip's routine rows to be scrolled to, and `broad` narrows the
// board of a phone held sideways.
const LAST_RESORTS = ["tight brief", "tight spread brief", "tight broad brief"];
// With more buttons than this standing in for cards, a layout that shows the cards is looked for.
const FEW_STAND_INS = 2;
// A tip leaves a board with lit places at least this share of its height.
const KEPT_FROM_A_TIP = 0.75;

/** @param {Element} box */
function isWhole(box) {
  return box.scrollHeight <= box.clientHeight + 1;
}

export class Room {
  /**
   * @param {HTMLElement} screen
   * @param {Pictures} pictures
   * @param {Story} story
   * @param {Ask} ask
   */
  constructor(screen, pictures, story, ask) {
    this.screen = screen;
    this.pictures = pictures;
    this.story = story;
    this.ask = ask;
  }

  /**
   * Lays the screen out one way, and says how that went.
   * @param {string} layout
   */
  attempt(layout) {
    const { screen, story, ask, pictures } = this;
    screen.dataset.room = layout;
    const news = layout.includes("brief") ? story.heightOfNews() : null;
    screen.style.setProperty("--news", `${news ?? 0}px`);
    if (layout.includes("spread")) screen.style.setProperty("--strip", `${story.latest.offsetHeight}px`);
    const standIns = ask.offerWhatIsOutOfSight();
    const isTold = news === null ? isWhole(story.latest) : story.latest.clientHeight + 1 >= news;
    const fits = isTold && isWhole(ask.element) && isWhole(ask.buttons) && pictures.staging.hasRoom;
    return { layout, fits, standIns, board: pictures.frame.clientHeight };
  }

  /** The roomiest layout in which everything fits, unless a later one shows many more of the cards. */
  best() {
    let best = null;
    for (const layout of LAYOUTS) {
      const tried = this.attempt(layout);
      if (tried.fits && (!best || tried.standIns < best.standIns)) best = tried;
      if (best && best.standIns <= FEW_STAND_INS) break;
    }
    return best?.layout ?? LAST_RESORTS.find((layout) => this.attempt(layout).fits) ?? "tight broad brief";
  }

  /**
   * A tip gets only the room that nothing else needs. Failing that it is folded into a button, or left out.
   * @param {Tips} tips
   */
  makeRoomFor(tips) {
    const without = this.attempt(this.screen.dataset.room ?? "");
    const least = this.pictures.frame.querySelector(".legal") ? KEPT_FROM_A_TIP * without.board : 0;
    const layouts = LAYOUTS.includes(without.layout)
      ? LAYOUTS.slice(LAYOUTS.indexOf(without.layout))
      : [without.layout];
    for (const how of /** @type {const} */ (["whole", "folded"])) {
      tips.show(how);
      for (const layout of layouts) {
        const { fits, standIns, board } = this.attempt(layout);
        if (fits && standIns <= without.standIns && board >= least && isWhole(tips.element)) return;
      }
    }
    tips.show("none");
    this.attempt(without.layout);
  }

  /** @param {Tips | null} tips */
  share(tips) {
    const { scrollTop } = this.story.latest;
    const focused = document.activeElement;
    tips?.show("none");
    const layout = this.best();
    if (layout !== this.screen.dataset.room) this.attempt(layout);
    if (tips?.current) this.makeRoomFor(tips);
    if (focused instanceof HTMLElement && focused.closest(".tip, .tip-opener")) focused.focus({ preventScroll: true });
    this.story.fitLatest();
    this.story.latest.scrollTop = scrollTop;
  }
}
