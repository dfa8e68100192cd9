// textual-serve's terminal, in the largest type at which the table fits.

const LEAST = { columns: 80, rows: 24 };
const MOST = { columns: 250, rows: 80 };
const LARGEST_TYPE = 20;
const SMALLEST_TYPE = 4;
const FONTS = "Menlo, Consolas, 'DejaVu Sans Mono', 'Roboto Mono', 'Droid Sans Mono', monospace";
const CLIPBOARD = 52;

export function makeTerminal(element, link) {
  // Where Chromium stands in for another screen this size is wrong, and the terminal can do without.
  delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const wrapper = new window.TextualTerminal(element, {});
  const terminal = wrapper.terminal;
  wrapper.socket = { send() {} }; // the link speaks for it
  window.onresize = null;
  terminal.options.fontFamily = FONTS;
  terminal.options.theme = { background: "#121212" };
  terminal.onData((keys) => link.type(keys));
  terminal.onResize(({ cols, rows }) => link.send(["resize", { width: cols, height: rows }]));
  terminal.onTitleChange((title) => (document.title = title || "Brick TUI"));
  terminal.attachCustomKeyEventHandler((event) => !isBrowsersKey(event));
  terminal.parser.registerOscHandler(CLIPBOARD, copy);
  fit(terminal, element.parentElement);
  new ResizeObserver(() => fit(terminal, element.parentElement)).observe(element.parentElement);
  return terminal;
}

// Paste, reload, full screen and zoom.
const isBrowsersKey = ({ key, ctrlKey }) => /^F(5|11)$/.test(key) || (ctrlKey && /^[vr0=+-]$/.test(key));

export function cellOf(terminal) {
  const drawn = terminal.element.querySelector(".xterm-screen").getBoundingClientRect();
  const { left, top, width, height } = drawn;
  return { left, top, width: width / terminal.cols, height: height / terminal.rows };
}

function fit(terminal, room) {
  // Where a keyboard shrinks the window, the table stays as it is behind it.
  const isTyping = document.activeElement.closest("#typing, #card");
  if (isTyping && innerWidth === fit.window?.width && innerHeight < fit.window.height) return;
  fit.window = { width: innerWidth, height: innerHeight };
  let size = LARGEST_TYPE;
  for (;;) {
    terminal.options.fontSize = size;
    const cell = cellOf(terminal);
    const columns = room.clientWidth / cell.width;
    const rows = room.clientHeight / cell.height;
    const share = Math.min(columns / LEAST.columns, rows / LEAST.rows);
    if (share >= 1 || size <= SMALLEST_TYPE) {
      const within = (count, side) => Math.min(Math.max(Math.floor(count), LEAST[side]), MOST[side]);
      terminal.resize(within(columns, "columns"), within(rows, "rows"));
      return;
    }
    size = Math.max(SMALLEST_TYPE, Math.min(size - 0.25, Math.ceil(4 * size * share + 1) / 4));
  }
}

// Without HTTPS there is no navigator.clipboard, so the old way is used, or the player's own hand.
function copy(request) {
  const bytes = Uint8Array.from(atob(request.split(";")[1]), (letter) => letter.charCodeAt(0));
  const dialog = document.querySelector("#copying");
  const box = dialog.querySelector("textarea");
  box.value = new TextDecoder().decode(bytes);
  if (!dialog.open) dialog.showModal();
  box.select();
  if (document.execCommand("copy")) dialog.close();
  return true;
}
