// A quiz paper: saves each part as it is edited, and follows the server's clock and deadline.
// An edit stays in the browser's storage until the server has it, also past the deadline.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const BOXES = "input, select, textarea";

const SAVE_AFTER = 800; // milliseconds from an edit
const RETRY_AFTER = 3000;
const ASK_AFTER = 10000; // with nothing to save, to hear of extra time or an early close

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // Storage is switched off or full; the page still holds the edit.
  }
}

const ticks = (box) => box.matches("[type=radio], [type=checkbox]");
const fieldsOf = (part) =>
  $$(BOXES, part).flatMap((box) => (ticks(box) && !box.checked ? [] : [[box.name, box.value]]));

function restore(part, fields) {
  const kept = new URLSearchParams(fields);
  for (const box of $$(BOXES, part)) {
    if (ticks(box)) box.checked = kept.has(box.name, box.value);
    else box.value = kept.get(box.name) ?? "";
  }
  // Previews, matches and orderings redraw themselves. These events do not reach the form.
  for (const box of $$(".pairing, [data-preview]", part)) box.dispatchEvent(new Event("input"));
  $("fieldset", part)?.dispatchEvent(new Event("restored"));
}

function runPaper(form) {
  // Each part has a hidden field, which web/paper_form.py explains.
  const parts = $$(".part", form);
  const statuses = $$("[name^='status.']", form);
  const keyOf = (index) => `draft:${form.dataset.keeps}:${index}`;
  const unsaved = new Map();
  let timing, offset, timer, due, sending, problem;
  let latest = 0;

  const now = () => Date.now() / 1000 + offset;
  const left = () => (timing.state === "writing" ? Math.max(0, Math.ceil(timing.deadline - now())) : 0);

  // The server stamps a request with its arrival, so how long the reply took does not matter.
  function follow(root, sentAt) {
    timing = { ...$("#timing", root).dataset };
    offset = timing.now - sentAt / 1000;
  }

  function hold(index, edit) {
    unsaved.set(index, edit);
    statuses[index].value = `edited ${edit.at}`;
  }

  function tally() {
    const count = (flag) => $$(`[data-${flag}]`, form).length;
    const unreadable = count("unreadable") ? `, ${count("unreadable")} unreadable` : "";
    return `Saved: ${count("answered")} of ${$$(".quiz-question", form).length} answered${unreadable}`;
  }

  function show() {
    const seconds = left();
    const status = !unsaved.size ? tally() : (problem ?? "Saving…");
    if ($("#saved").textContent !== status) $("#saved").textContent = status;
    $("#saved").className = unsaved.size && problem ? "error" : "";
    $("[role=timer]", form).textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
    $("#clock").hidden = !form.dataset.limited && seconds >= 7200;
    $("#until").hidden = !$("#clock").hidden;
    $("#time-up").hidden = seconds > 0;
    $("#kept").hidden = !(unsaved.size && problem);
    $("#buttons").hidden = !seconds;
    for (const fieldset of $$(".quiz-question > fieldset", form)) fieldset.disabled = !seconds;
  }

  function saveIn(delay) {
    if (due <= Date.now() + delay) return; // steady typing must not put a save off
    clearTimeout(timer);
    due = Date.now() + delay;
    timer = setTimeout(save, delay);
  }

  async function save() {
    due = undefined;
    if (!form.isConnected) return;
    // Edits carry their time, so saves may overtake each other. Near the end, none waits its turn.
    if ((sending && left() > 5) || (document.hidden && !unsaved.size)) return saveIn(SAVE_AFTER);
    const [sent, sentAt] = [[...unsaved], Date.now()];
    const fields = sent.flatMap(([index, edit]) => [[statuses[index].name, `edited ${edit.at}`], ...edit.fields]);
    const request = { method: "POST", body: new URLSearchParams(fields), signal: AbortSignal.timeout(30000) };
    sending = true;
    const reply = await fetch(form.dataset.saveTo, request).catch(() => null);
    const html = new DOMParser().parseFromString((await reply?.text().catch(() => "")) ?? "", "text/html");
    sending = false;
    if (!form.isConnected) return;
    if ($("#timing", html)) heard(html, reply.ok ? sent : [], sentAt);
    else if (reply?.status === 401) problem = "Not saved: you are signed out. Reload the page to sign in.";
    else problem = `Not saved yet. ${$("#failure", html)?.textContent ?? "Trying again…"}`;
    saveIn(unsaved.size ? RETRY_AFTER : ASK_AFTER);
    show();
  }

  function heard(html, accepted, sentAt) {
    follow(html, sentAt);
    for (const [index, edit] of accepted) {
      if (unsaved.get(index) !== edit) continue;
      unsaved.delete(index);
      statuses[index].value = "saved";
      stored((store) => store.getItem(keyOf(index)) === JSON.stringify(edit) && store.removeItem(keyOf(index)));
    }
    problem = timing.state === "writing" ? undefined : "Not saved: the time is up.";
    for (const fresh of $$("#until, [id^=notes-]", html)) {
      const current = document.getElementById(fresh.id);
      if (current.innerHTML !== fresh.innerHTML) current.replaceChildren(...fresh.childNodes);
    }
    if ("stale" in timing && !form.ariaBusy) location.replace(form.getAttribute("action"));
  }

  function edited(part) {
    const index = parts.indexOf(part);
    latest = Math.max(latest, now());
    hold(index, { at: latest, fields: fieldsOf(part) });
    stored((store) => store.setItem(keyOf(index), JSON.stringify(unsaved.get(index))));
    saveIn(left() > 1 ? SAVE_AFTER : 100);
    show();
  }

  function takeUpStored() {
    for (const [index, part] of parts.entries()) {
      const edit = JSON.parse(stored((store) => store.getItem(keyOf(index))));
      if (edit && edit.at > (unsaved.get(index)?.at ?? 0)) {
        restore(part, edit.fields);
        hold(index, edit);
      }
    }
  }

  follow(form, Date.now());
  for (const status of statuses) status.value = "saved";
  takeUpStored();
  // Another tab may have left an edit that it could not save.
  form.addEventListener("submit", takeUpStored);
  form.addEventListener("input", ({ target }) => edited(target.closest(".part")));
  form.addEventListener("formdata", ({ formData }) => {
    // The server has the rest, and a whole class may be handing in at once.
    for (const [index, part] of parts.entries()) {
      if (!unsaved.has(index)) for (const box of [statuses[index], ...$$(BOXES, part)]) formData.delete(box.name);
    }
  });
  const ticking = setInterval(() => (form.isConnected ? show() : clearInterval(ticking)), 250);
  saveIn(unsaved.size ? 0 : ASK_AFTER);
  show();
}

// A receipt does not name its paper, which is the one that it has replaced.
const shown = $("form#paper")?.dataset.keeps;

function setUp() {
  if ($("form#paper")) runPaper($("form#paper"));
  const over = $("#receipt") ? shown : $("[data-forgets]")?.dataset.forgets;
  for (const key of (over && stored(Object.keys)) || []) {
    if (key.startsWith(`draft:${over}:`)) localStorage.removeItem(key);
  }
}

setUp();
// Sending the form replaces the page's <main>.
new MutationObserver(setUp).observe(document.body, { childList: true });
