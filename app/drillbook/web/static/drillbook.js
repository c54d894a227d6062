// Every page works as a plain form. This adds keys, previews, drafts, ordering by tap and clocks.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const BOXES = "input:not([type=hidden]), select, textarea";

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function debounced(delay, action) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, delay);
  };
}

const announcer = make("div", { className: "visually-hidden", ariaLive: "polite" });
const announce = (text) => (announcer.textContent = text);
const fieldsOf = (form, submitter) => new URLSearchParams(new FormData(form, submitter));

// Drafts. A form with data-keep is stored in the browser until the server has it for certain.

function storage(action) {
  try {
    return action(localStorage);
  } catch {
    return null; // Storage is switched off or full; the server's draft remains.
  }
}

function restore(form, saved) {
  const fields = new URLSearchParams(saved);
  for (const box of $$(BOXES, form)) {
    if (box.matches("[type=radio], [type=checkbox]")) box.checked = fields.has(box.name, box.value);
    else if (fields.has(box.name)) box.value = fields.get(box.name);
  }
}

function dropDraft(form, sent) {
  if (`${sent}` === `${fieldsOf(form)}`) storage((store) => store.removeItem(`draft:${form.dataset.keep}`));
}

// A form with data-draft is also saved on the server. Its hidden draft_version names the server's
// draft that it was typed over, and the server refuses to replace a newer one.

function withVersion(fields, version) {
  const changed = new URLSearchParams(fields);
  changed.set("draft_version", version);
  return `${changed}`;
}

function offerReload(form, text, label, prepare) {
  const button = make("button", { type: "button", className: "small" }, label);
  button.onclick = () => {
    prepare?.();
    location.reload();
  };
  $(".other-draft", form)?.remove();
  form.append(make("div", { className: "notice warning other-draft", role: "alert" }, make("p", {}, text), button));
}

// For each such form, what `send` must do first with the fields that it has read.
const beforeSending = new WeakMap();

function keepDraft(form) {
  const key = `draft:${form.dataset.keep}`;
  const version = form.elements.draft_version;
  // The last draft sent, until a reply shows whether it arrived.
  let unconfirmed = null;
  const keep = (fields = fieldsOf(form)) => {
    const kept = new URLSearchParams(fields);
    if (unconfirmed) kept.set("unconfirmed", unconfirmed);
    storage((store) => store.setItem(key, kept));
  };
  const post = async () => {
    if (!form.dataset.draft || !form.isConnected || form.ariaBusy) return;
    const body = new URLSearchParams((unconfirmed ??= `${fieldsOf(form)}`));
    keep();
    const reply = await fetch(form.dataset.draft, { method: "POST", body }).catch(() => null);
    if (!reply || reply.status >= 500 || !form.isConnected) return;
    unconfirmed = null;
    if (version && reply.status === 409) {
      const text = "This question has changed in another tab or on another device, so what you type here is not being saved.";
      return offerReload(form, text, "Show the newer version");
    }
    const current = `${body}` === `${fieldsOf(form)}`;
    if (version && reply.ok) version.value = reply.headers.get("Draft-Version") ?? version.value;
    if (!current) {
      keep();
      return upload();
    }
    if (reply.ok) dropDraft(form, fieldsOf(form));
  };
  // One at a time, so that an older draft cannot arrive after a newer one.
  let queue = Promise.resolve();
  const upload = debounced(800, () => (queue = queue.then(post)));
  form.addEventListener("input", () => {
    keep();
    upload();
  });
  const catchUp = async (typed, body) => {
    // A draft on its way changes the version. One that hangs must not hold an answer back.
    await Promise.race([queue, new Promise((resolve) => setTimeout(resolve, 2000))]);
    for (const fields of [typed, body]) fields.set("draft_version", version.value);
    // A hint saves the draft too, so what is typed meanwhile belongs in the page that comes back.
    unconfirmed ??= `${typed}`;
    if (`${typed}` !== `${fieldsOf(form)}`) keep();
  };
  if (version) beforeSending.set(form, catchUp);

  const stored = storage((store) => store.getItem(key));
  const saved = new URLSearchParams(stored ?? "");
  const sent = saved.get("unconfirmed");
  saved.delete("unconfirmed");
  const isOnServer = (fields) => fields && withVersion(fields, version.value) === `${fieldsOf(form)}`;
  if (stored === null) return;
  if (!version || saved.get("draft_version") === version.value || isOnServer(saved) || isOnServer(sent)) {
    restore(form, saved);
    upload();
  } else {
    const text = "This is your newer draft, from another tab or device. This browser still has one that was not saved.";
    offerReload(form, text, "Use that one instead", () => keep(withVersion(saved, version.value)));
  }
}

// Sending. A form with data-send is posted from here, so that a failure leaves the page as it is.
// With data-new-page, its reply is a further step in the browser's history.

const place = () => location.pathname + location.search;
let shownAt = place();
let movedSinceClick = false;

// A reply may hold no more than the title and <main>.
function showPage(page, address, isNew) {
  if (address) history[isNew ? "pushState" : "replaceState"](null, "", address);
  shownAt = place();
  movedSinceClick = true;
  document.title = page.title;
  overflow.disconnect();
  if (isNew && $(".masthead", page)) $(".masthead").replaceWith($(".masthead", page));
  $("main").replaceWith($("main", page));
  if (isNew) {
    scrollTo(0, 0);
    announce(page.title);
  }
  enhance(true);
}

// The second half of a double click must not press what has come under the pointer meanwhile.
function dropStrayClick(event) {
  if (event.detail < 2 || !movedSinceClick) return void (movedSinceClick = false);
  event.preventDefault();
  event.stopPropagation();
}

async function send(form, submitter) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  $(".unsent", form)?.remove();
  let problem = "There is no connection.";
  try {
    const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
    const [typed, body] = [fieldsOf(form), fieldsOf(form, submitter)];
    await beforeSending.get(form)?.(typed, body);
    const headers = { Prefer: "return=representation" }; // the next page, rather than a redirect to it
    const reply = await fetch(address, { method: "POST", body, headers, signal: AbortSignal.timeout(30000) });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    if ($("main", page) && !$("#failure", page)) {
      const moved = reply.redirected ? reply.url : reply.headers.get("Content-Location");
      if (reply.ok) dropDraft(form, typed);
      return showPage(page, moved, "newPage" in form.dataset);
    }
    problem = $("#failure", page)?.textContent ?? "The server did not answer.";
  } catch {
    // Reported below. Sending the same answer twice counts it once.
  }
  form.ariaBusy = null;
  const advice = $(BOXES, form) ? "What you typed is still here, and you can send it again." : "You can try again.";
  const text = `${problem} ${advice}`;
  const notice = make("p", { className: "notice error unsent", role: "alert" }, text);
  form.append(notice);
  notice.scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  const question = event.submitter?.dataset.confirm ?? form.dataset.confirm;
  if (question && !confirm(question)) return event.preventDefault();
  if ("forget" in form.dataset) storage((store) => store.clear());
  if ("send" in form.dataset) {
    event.preventDefault();
    send(form, event.submitter);
  }
});

// Typed maths, as the server reads it.

function previewMaths(box) {
  const reading = $(".reading", box.closest(".part"));
  reading.hidden = false;
  const show = async () => {
    const text = box.value;
    if (!text.trim()) return reading.replaceChildren();
    const body = new URLSearchParams({ part: box.dataset.preview, text });
    const reply = await fetch("/preview", { method: "POST", body }).catch(() => null);
    const html = reply?.ok ? await reply.text() : "";
    if (text === box.value) reading.innerHTML = html;
  };
  box.addEventListener("input", debounced(200, show));
  if (box.ariaInvalid !== "true" || box.matches("textarea")) show();
}

// Ordering: tap a step to add it, and move or remove those placed. The selects hold the answer.

function orderByTapping(fieldset) {
  const pool = $(".options", fieldset);
  const steps = $$(".option", pool).map((row) => ({ place: $("select", row), text: $(".prose", row) }));
  const chosen = () => steps.filter((step) => step.place.value).sort((a, b) => a.place.value - b.place.value);
  let placed = chosen();
  const sequence = make("ol", { className: "options sequence", ariaLabel: "Your order" });
  sequence.dataset.empty = "Choose the first step below.";
  pool.before(sequence, make("div", { hidden: true }, ...steps.map((step) => step.place)));

  const move = (step, to) => {
    const focused = document.activeElement.dataset.move;
    const poolIndex = $$("button", pool).indexOf(document.activeElement);
    if (placed.includes(step)) placed.splice(placed.indexOf(step), 1);
    if (to !== null) placed.splice(to, 0, step);
    draw();
    fieldset.dispatchEvent(new Event("input", { bubbles: true }));
    announce(to === null ? "Removed." : `Step ${to + 1} of ${placed.length}.`);
    const waiting = $$("button", pool);
    const row = step.text.closest("li");
    const next = focused
      ? ($(`[data-move=${focused}]:enabled`, row) ?? $("button:enabled", row))
      : (waiting[poolIndex] ?? waiting.at(-1));
    (poolIndex < 0 && !focused ? fieldset : (next ?? fieldset)).focus({ preventScroll: !focused });
  };
  const control = (step, name, sign, to, disabled) => {
    const button = make("button", { type: "button", className: "quiet", disabled }, sign);
    button.ariaLabel = `${{ up: "Move up", down: "Move down", out: "Remove" }[name]} step ${step.place.value}`;
    button.dataset.move = name;
    button.onclick = () => move(step, to);
    return button;
  };
  const placedRow = (step, i) => {
    const controls = [
      control(step, "up", "↑", i - 1, i === 0),
      control(step, "down", "↓", i + 1, i === placed.length - 1),
      control(step, "out", "×", null, false),
    ];
    return make("li", { className: "option" }, step.text, make("span", { className: "moves" }, ...controls));
  };
  const waitingRow = (step) => {
    const plus = make("span", { className: "key", ariaHidden: "true" }, "+");
    const button = make("button", { type: "button", className: "option" }, plus, step.text);
    button.onclick = () => move(step, placed.length);
    return make("li", {}, button);
  };
  function draw() {
    for (const step of steps) step.place.value = placed.indexOf(step) + 1 || "";
    sequence.replaceChildren(...placed.map(placedRow));
    pool.replaceChildren(...steps.filter((step) => !placed.includes(step)).map(waitingRow));
  }
  fieldset.addEventListener("restored", () => {
    placed = chosen();
    draw();
  });
  draw();
}

// Matching: the side chosen is repeated in its row, which on a phone is far from the list.

function echoMatch(row) {
  const echo = make("div", { className: "prose echo", ariaHidden: "true", hidden: true });
  const show = () => {
    const side = document.getElementById($(":checked", row)?.getAttribute("aria-describedby"));
    echo.hidden = !side;
    if (side) echo.replaceChildren(...side.cloneNode(true).childNodes);
  };
  row.append(echo);
  row.addEventListener("input", show);
  show();
}

// Keys. Enter goes to the next part that is still empty, or else sends; digits choose.

const isAnswered = (part) =>
  $$(BOXES, part).some((box) => (box.matches("[type=radio], [type=checkbox]") ? box.checked : box.value.trim()));
const entryOf = (part) => $("fieldset, input, textarea", part);

function goOn(part) {
  const form = part.closest("form");
  const parts = $$(".part", form);
  const empty = parts.slice(parts.indexOf(part) + 1).find((other) => !isAnswered(other));
  if (empty) entryOf(empty).focus();
  else if (!("noEnter" in form.dataset)) form.requestSubmit($("button.primary", form));
}

function endsTheAnswer(event) {
  const box = event.target;
  if (event.ctrlKey || event.metaKey) return true;
  if (event.shiftKey || box.matches("a, button, summary, select")) return false;
  if (!box.matches("textarea")) return true;
  return box.matches(".maths") && box.selectionStart === box.value.length && /\S\s*\n$/.test(box.value);
}

document.addEventListener("keydown", (event) => {
  if (event.isComposing || event.altKey) return;
  const target = event.target;
  const part = target.closest("form .part");
  if (event.key === "Enter") {
    // A key held down must not skip past a verdict.
    if (event.repeat && !target.matches("textarea")) return event.preventDefault();
    if (part && endsTheAnswer(event)) {
      event.preventDefault();
      goOn(part);
    } else if (target.matches("body, [tabindex='-1']") && $("[data-onward]")) {
      event.preventDefault();
      $("[data-onward]").click();
    }
  } else if (/^[1-9]$/.test(event.key) && !event.ctrlKey && !event.metaKey) {
    const around = part ?? (target.matches("[data-landing]") ? $("form .part") : null);
    const group = target.closest(".pairing") ?? (around && ($(".pairing", around) ?? around));
    const choice = group && $$("[type=radio], [type=checkbox]", group)[event.key - 1];
    choice?.focus();
    choice?.click();
  }
});

// A clock with data-clock counts up from its seconds.

function runClock(element) {
  const started = Date.now();
  const timer = setInterval(() => {
    const seconds = Math.floor(Number(element.dataset.clock) + (Date.now() - started) / 1000);
    element.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    if (!element.isConnected) clearInterval(timer);
  }, 1000);
}

function offerZone(element) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (element.matches("input")) return void (element.value = zone);
  if (element.matches("a")) {
    const query = new URLSearchParams(element.search);
    query.set("zone", zone);
    return void (element.search = query);
  }
  const select = $("select", element.form);
  if (select.value === zone || ![...select.options].some((option) => option.value === zone)) return;
  element.hidden = false;
  element.textContent = `Use this device’s: ${zone}`;
  element.onclick = () => (select.value = zone);
}

// What scrolls sideways must be reachable by keyboard.
const overflow = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.tabIndex = 0;
    else target.removeAttribute("tabindex");
  }
});

function focusAtEnd(entry, options) {
  entry.focus(options);
  if (entry.matches("textarea, input:not([type])")) entry.selectionStart = entry.value.length;
}

function placeFocus(afterSending) {
  const flagged = $(".part .notice.invalid")?.closest(".part");
  const landing = $("[data-landing]");
  const first = $("form[data-send] .part");
  if (flagged) focusAtEnd(entryOf(flagged));
  else if (landing) {
    landing.focus({ preventScroll: true });
    if (afterSending && landing.getBoundingClientRect().top > innerHeight / 2) landing.scrollIntoView();
    else if (afterSending) landing.scrollIntoView({ block: "nearest" });
  } else if (first && matchMedia("(hover: hover)").matches) focusAtEnd(entryOf(first), { preventScroll: true });
  else if (afterSending) $("main").focus();
  if (afterSending && $("[data-announce]")) announce($("[data-announce]").textContent);
}

// Sets up what is in `root`. Other scripts may send an "enhance" event from HTML that they add.
function setUp(root) {
  $$("[data-settled]", root).forEach((e) => storage((store) => store.removeItem(`draft:${e.dataset.settled}`)));
  $$("form[data-keep]", root).forEach(keepDraft);
  $$("[data-type=order] fieldset", root).forEach(orderByTapping);
  $$(".pairing", root).forEach(echoMatch);
  $$("[data-preview]", root).forEach(previewMaths);
  $$("[data-clock]", root).forEach(runClock);
  $$("[data-zone]", root).forEach(offerZone);
  $$(".keys", root).forEach((hint) => (hint.hidden = false));
  document.fonts.ready.then(() => $$(".scroll, pre", root).forEach((box) => overflow.observe(box)));
}

// On a phone, a row of tabs scrolls sideways.
function centreTab(tab) {
  const [own, row] = [tab, tab.parentElement].map((element) => element.getBoundingClientRect());
  if (own.right > row.right) tab.parentElement.scrollLeft += own.left - row.left - (row.width - own.width) / 2;
}

function enhance(afterSending) {
  $$(":is(nav.sections, .tabs) [aria-current]").forEach(centreTab);
  setUp($("main"));
  placeFocus(afterSending);
}

document.addEventListener("enhance", (event) => setUp(event.target));
// A page that comes back from the browser's memory may show an attempt that is since answered.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("popstate", () => place() !== shownAt && location.reload());
addEventListener("click", dropStrayClick, { capture: true });
document.body.append(announcer);
enhance(false);
