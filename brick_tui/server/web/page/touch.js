// Fingers, the keys beside the table, and a text box for the keyboard. visit/touch.py is the other end.

import { cellOf } from "./terminal.js";

const FINGER = 28; // the left button, with Shift, Alt and Ctrl
const MOVING = 32;
const NO_BUTTON = 3;
const WOBBLE_PIXELS = 10;
const POINTING_MS = 400;
const LONGEST_TAP_MS = 1000;
const PASSED_ON = { Escape: "\x1b", Tab: "\t", ArrowUp: "\x1b[A", ArrowDown: "\x1b[B" };

const form = document.querySelector("#typing");
const box = form.querySelector("textarea");
const useTouch = (used) => document.body.classList.toggle("touch", used);

export function followFingers(terminal, type) {
  const glass = document.querySelector("#glass");
  let finger = null;

  function report(buttons, { clientX, clientY }, ending = "M") {
    const cell = cellOf(terminal);
    const within = (place, most) => Math.min(Math.max(Math.ceil(place), 1), most);
    const x = within((clientX - cell.left) / cell.width, terminal.cols);
    const y = within((clientY - cell.top) / cell.height, terminal.rows);
    const keys = `\x1b[<${buttons};${x};${y}${ending}`;
    if (keys !== report.last || !(buttons & MOVING)) type((report.last = keys));
    return y;
  }

  function lift() {
    clearTimeout(finger?.pointing);
    finger = null;
  }

  glass.onpointerdown = (event) => {
    lift();
    if (!event.isPrimary) return; // two fingers zoom
    glass.setPointerCapture(event.pointerId);
    // A finger that rests points, as a mouse does, to learn what a thing is.
    const pointing = setTimeout(() => report(MOVING + NO_BUTTON, event), POINTING_MS);
    finger = { landed: event, moved: false, pointing };
    report(FINGER, event);
  };
  glass.onpointermove = (event) => {
    if (!finger) return;
    const { clientX, clientY } = finger.landed;
    finger.moved ||= Math.hypot(event.clientX - clientX, event.clientY - clientY) > WOBBLE_PIXELS;
    if (finger.moved) {
      clearTimeout(finger.pointing);
      report(FINGER + MOVING, event);
    }
  };
  glass.onpointerup = (event) => {
    if (finger?.moved) report(FINGER, event, "m");
    else if (event.timeStamp - finger?.landed.timeStamp < LONGEST_TAP_MS) {
      const row = report(FINGER, finger.landed, "m");
      // Safari raises its keyboard only for a tap.
      if (row === terminal.buffer.active.cursorY + 1) box.focus();
    }
    lift();
  };
  glass.onpointercancel = lift;
  glass.oncontextmenu = glass.onmousedown = (event) => event.preventDefault();

  const keys = document.querySelector("nav");
  keys.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
  // Not a click, which a browser swallows if it comes soon after a quick swipe.
  keys.onpointerup = ({ target }) => {
    const button = target.closest("button");
    if (button) type(button.dataset.keys ?? "\r");
  };

  terminal.textarea.inputMode = "none";
  useTouch(matchMedia("(pointer: coarse)").matches);
  window.addEventListener("touchend", () => useTouch(true));
  window.addEventListener("pointermove", (event) => event.pointerType === "mouse" && useTouch(false));
  window.addEventListener("keydown", ({ target }) => target === document.body && terminal.focus());
}

// Returns a function that shows the text field which has the app's focus, or given null, none.
export function offerKeyboard(terminal, type) {
  let multiline = false;

  box.oninput = () => type(`\x1b[200~\x15${box.value}\x1b[201~`);
  box.onbeforeinput = (event) => {
    if (event.inputType === "insertLineBreak" && !multiline) form.onsubmit(event);
  };
  box.onkeydown = (event) => {
    if (event.key in PASSED_ON) {
      event.preventDefault();
      type(PASSED_ON[event.key]);
    }
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    type(multiline ? "\t" : "\r");
  };

  return (field) => {
    const wasHidden = form.hidden;
    form.hidden = !field;
    if (!field) {
      if (!wasHidden) terminal.focus();
      return;
    }
    multiline = field.multiline;
    box.value = field.text;
    box.enterKeyHint = multiline ? "enter" : "done";
    if (wasHidden && document.body.classList.contains("touch")) {
      box.focus();
      box.select();
    }
  };
}
