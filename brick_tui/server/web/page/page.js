// The page: asks a name, keeps the terminal connected, and says what is going on when it is not.

import { Link } from "./link.js";
import { makeTerminal } from "./terminal.js";
import { followFingers, offerKeyboard } from "./touch.js";

const card = document.querySelector("#card");
const status = document.querySelector("#status");
const query = new URLSearchParams(location.search);
let lastWords = "";

const link = new Link(socketAddress, {
  opened() {
    lastWords = "";
    terminal.reset();
    link.send(["resize", { width: terminal.cols, height: terminal.rows }]);
  },
  screen(bytes) {
    terminal.write(bytes);
    show({ playing: true });
  },
  field: (field) => showField(field),
  table({ code, seated }) {
    // In the address, so that a reload comes back to it.
    code ? query.set("table", code) : query.delete("table");
    code && !seated ? query.set("watch", "1") : query.delete("watch");
    history.replaceState(null, "", code ? `?${query}` : location.pathname);
  },
  goodbye({ text, for_now }) {
    lastWords = text;
    if (!for_now) {
      link.close();
      askName(text || "See you next time!");
    }
  },
  async lost() {
    show({ waiting: `${lastWords} Looking for the game again…` });
    const page = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
    if (page?.status === 403) location.reload(); // which says that the link has been replaced
  },
});

function socketAddress() {
  const address = new URL(terminal.element.parentElement.dataset.sessionWebsocketUrl, location);
  address.protocol = address.protocol.replace("http", "ws");
  const about = { name: localStorage.name, width: terminal.cols, height: terminal.rows };
  address.search = new URLSearchParams([...query, ...Object.entries(about)]);
  return address;
}

function show({ playing = false, waiting = "", asking = false }) {
  document.body.classList.toggle("playing", playing);
  status.textContent = waiting;
  card.hidden = !asking;
  if (!playing) {
    document.title = "Brick TUI";
    showField(null);
  }
}

function askName(news) {
  show({ asking: true });
  document.querySelector("#news").textContent = news;
  card.player.value = localStorage.name ?? "";
  (card.player.value ? card.querySelector("button") : card.player).focus();
}

function play() {
  show({ waiting: "Setting the table…" });
  terminal.focus();
  link.open();
}

card.addEventListener("submit", (event) => {
  event.preventDefault();
  localStorage.name = card.player.value.trim();
  play();
});

status.textContent = "The game needs cookies and WebGL 2. Allow them, or try another browser.";
const type = (keys) => link.type(keys);
export const terminal = makeTerminal(document.querySelector("#terminal"), link);
const showField = offerKeyboard(terminal, type);
followFingers(terminal, type);
localStorage.name ? play() : askName("");
