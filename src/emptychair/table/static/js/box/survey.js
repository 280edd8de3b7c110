/** Takes an owner through a game's survey, step by step. Each correction is kept as soon as it is made. */

/** @import {Game} from "../transport/types.js" */

import { Form } from "../forms/form.js";
import { request } from "../transport/api.js";
import { button, el, fill, openDialog } from "../widgets/dom.js";

/**
 * @param {Game} game
 * @returns {Promise<boolean>} Once it is closed: whether the owner finished it.
 */
export async function openSurvey(game) {
  const [body, steps] = [el("div"), el("nav", { class: "row", "aria-label": "Steps" })];
  const [footer, fault] = [el("div", { class: "row" }), el("div")];
  const intro = el(
    "p",
    { class: "soft" },
    "Parts of our board are inferred. What you correct is remembered for new matches.",
  );
  let visits = 0;

  const finish = async () => {
    try {
      await request("PATCH /api/games/{name}/corrections", { name: game.name }, {});
      dialog.close("finished");
    } catch (error) {
      fill(fault, el("p", { class: "error", role: "alert" }, /** @type {Error} */ (error).message));
    }
  };
  /** @param {number} index */
  const go = async (index) => {
    const [form, visit] = [new Form(game.name, { step: game.survey[index].name }), ++visits];
    await form.refresh().catch((error) => fill(form.fault, error.message));
    if (visit !== visits) return;
    const marks = game.survey.map(({ title }, other) => {
      const state = { "aria-pressed": `${other === index}`, "aria-label": `${other + 1}: ${title}`, title };
      return button(other + 1, () => go(other), { ...state, "data-key": title });
    });
    const following = game.survey[index + 1];
    const onward = following ? () => go(index + 1) : finish;
    intro.hidden = index > 0;
    fill(steps, marks);
    fill(body, form.element);
    fill(fault, form.fault);
    fill(
      footer,
      following && button("Skip the rest", finish),
      button(following ? "That matches: next" : "That matches: finish", onward, {
        class: "primary",
        "data-key": "next",
      }),
    );
    body.closest("dialog")?.scrollTo(0, 0);
  };

  await go(0);
  const dialog = openDialog(
    "Check our board against yours",
    intro,
    steps,
    body,
    el("div", { class: "outcome" }, fault, footer),
  );
  dialog.classList.add("survey");
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === "finished")));
}
