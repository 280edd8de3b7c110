/**
 * Takes an owner through a game's survey, step by step. Each correction and each confirmed step is kept at once, and
 * what is half entered stays in this browser.
 */

/** @import {Game} from "../transport/types.js" */

import { Form } from "../forms/form.js";
import { memory } from "../forms/memory.js";
import { read, request } from "../transport/api.js";
import { askFirst } from "../widgets/confirm.js";
import { button, el, fill, openDialog } from "../widgets/dom.js";

// The entry that names the step at which something is half entered, so that the survey opens there.
const DRAFTED = "drafted at";

/** @param {Game} game */
export function surveyEntries(game) {
  return memory(`survey/${game.name}`);
}

/**
 * @param {Game} game
 * @param {Record<string, unknown>} options Those of a match that is being set up.
 * @returns {Promise<boolean>} Once it is closed: whether the owner finished it.
 */
export async function openSurvey(game, options) {
  const [body, steps] = [el("div"), el("nav", { class: "row", "aria-label": "Steps" })];
  const [footer, outcome] = [el("div", { class: "row" }), el("div", { class: "outcome" })];
  const [{ name }, entries, names] = [game, surveyEntries(game), game.survey.map((step) => step.name)];
  const { unchecked } = await read("GET /api/games/{name}/corrections", { name });
  // One who has been through it all, and opens it again, goes through it all again.
  const left = new Set(unchecked.length ? unchecked : names);
  /** @type {Form} */
  let form;
  let visits = 0;

  /**
   * Goes on once the taps are answered, but asks first if something that was entered would not count.
   * @param {boolean} forGood Whether the survey is left, and not only the step.
   * @param {() => unknown} proceed
   */
  const leave = async (forGood, proceed) => {
    await form.queue;
    const draft = form.shown?.draft;
    const go = async () => {
      entries.write({ ...entries.read(), ...draft?.values });
      try {
        await proceed();
      } catch (error) {
        fill(form.fault, /** @type {Error} */ (error).message);
      }
    };
    const asks = draft && (forGood || Object.keys(draft.values).length > 0);
    return asks ? askFirst("Leave it unfinished?", draft.label, "Leave it", go) : go();
  };
  const finish = async () => {
    await request("PATCH /api/games/{name}/corrections", { name }, {});
    dialog.close("finished");
  };
  /** @param {number} index */
  const following = (index) =>
    [...names.slice(index + 1), ...names.slice(0, index)].find((step) => left.has(step)) ?? null;
  /** @param {number} index */
  const confirm = async (index) => {
    const next = following(index);
    if (form.shown?.onward.data) {
      form.tap(() => form.shown?.onward);
      await form.queue;
      if (form.fault.textContent) return;
    }
    return leave(!next, async () => {
      if (!next) return finish();
      await request("PATCH /api/games/{name}/corrections", { name }, { checked: [names[index]] });
      left.delete(names[index]);
      return visit(names.indexOf(next));
    });
  };
  /** @param {number} index */
  const visit = async (index) => {
    const changed = () => {
      entries.write({ ...fresh.values, [DRAFTED]: fresh.shown?.draft && names[index] });
      const label = `${fresh.shown?.onward.label ?? "Go on"}: ${following(index) ? "next" : "finish"}`;
      if (onward.textContent !== label) fill(onward, label);
    };
    const onward = button("", () => confirm(index), { class: "primary", "data-key": "next" });
    const fresh = new Form(name, { step: names[index] }, { ...entries.read(), options }, changed);
    const turn = ++visits;
    await fresh.open().catch((error) => fill(fresh.fault, error.message));
    if (turn !== visits) return;
    form = fresh;
    changed();
    const marks = game.survey.map(({ name: step, title }, other) => {
      const label = `${other + 1}: ${title}${left.has(step) ? "" : ", checked"}`;
      const state = { "aria-pressed": `${other === index}`, "aria-label": label, title, "data-key": title };
      return button(left.has(step) ? other + 1 : "✓", () => leave(false, () => visit(other)), state);
    });
    fill(steps, marks);
    fill(body, form.element);
    fill(footer, following(index) && button("Skip the rest", () => leave(true, finish)), onward);
    fill(outcome, form.fault, form.headline, footer);
    body.closest("dialog")?.scrollTo(0, 0);
  };

  const drafted = names.indexOf(String(entries.read()[DRAFTED]));
  await visit(drafted >= 0 ? drafted : names.findIndex((step) => left.has(step)));
  const dialog = openDialog("Check our board against yours", steps, body, outcome);
  dialog.classList.add("survey");
  const close = (/** @type {Event} */ event) => {
    event.preventDefault();
    event.stopPropagation();
    leave(true, () => dialog.close());
  };
  dialog.addEventListener("cancel", close);
  dialog.querySelector('[aria-label="Close"]')?.addEventListener("click", close, { capture: true });
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue === "finished")));
}
