// The entry point, and the keyboard.

import "./decide.js";
import "./forms.js";
import { $, $$, complain, pollWhileBusy } from "./page.js";
import { currentLink, pane, shut, step } from "./pane.js";
import { moveAmongSentences, showNthQuote } from "./viewer.js";

const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], k: [-1, 0], j: [1, 0] };

/** What a key does here, if anything. */
function actionFor(key, target) {
  const isTyping = target.matches("input:not([type=checkbox]), select, textarea");
  if (key === "Escape") {
    const menu = $(".menu[open] summary");
    if (menu) return () => (menu.click(), menu.focus());
    return isTyping ? () => (pane.hidden ? $("main") : pane).focus() : shut;
  }
  if (isTyping || target.closest(".menu[open]")) return;

  const move = MOVES[key];
  if (target.matches(".sentence")) {
    if (key === " ") return () => target.click();
    if (key === "Enter") return () => $(".decision [value=found]").click();
    if (move) return () => moveAmongSentences(target, move[0] + move[1]);
  }
  // In the document and on a long page, the arrows scroll as usual.
  const scrolls = target.closest(".viewer") || (pane.hidden && !$(".listing"));
  if (move && !(key.startsWith("Arrow") && scrolls)) return () => step(...move);
  if (/^[1-9]$/.test(key)) return () => showNthQuote(key - 1);
  if (key === "s") return () => (currentLink() ?? target).closest("[data-queue] tr")?.querySelector("input")?.click();

  const control = $$("[data-key]").findLast((each) => each.dataset.key === key);
  if (control) return () => (control.matches("input") ? (control.focus(), control.select()) : control.click());
}

document.addEventListener("keydown", async (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || $("dialog[open]")) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const action = actionFor(key, event.target);
  if (!action) return;
  event.preventDefault();
  // A key that is held down moves on, but never decides answer after answer.
  if (event.repeat && !MOVES[key]) return;
  try {
    await action();
  } catch (error) {
    complain(error);
  }
});

requestAnimationFrame(() => setTimeout(() => document.body.classList.add("painted")));
pollWhileBusy();
