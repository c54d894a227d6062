// The editor and the import page work as plain forms. This keeps the preview and the findings up
// with the typing, numbers the lines, and lets a bank be previewed and imported with one choice.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const PAUSE = 300;

// The reply as a document, which has an element #failure if there is nothing else to show.
async function post(address, body) {
  const reply = await fetch(address, { method: "POST", body }).catch(() => null);
  const page = new DOMParser().parseFromString((await reply?.text().catch(() => "")) ?? "", "text/html");
  if (!reply?.ok && !$("#failure, .notice.error", page)) {
    const textContent = reply?.status === 401 ? "You are signed out. Sign in again in another tab." : "The server did not answer.";
    page.body.replaceChildren(make("p", { id: "failure", textContent }));
  }
  return page;
}

const failure = (page) => $("#failure, main > .notice.error", page)?.textContent;
const alertOf = (textContent) => make("p", { className: "notice error", role: "alert", textContent });

function fill(target, source) {
  target.replaceChildren(...source.childNodes);
  target.dispatchEvent(new Event("enhance", { bubbles: true }));
}

// Runs an action one at a time, and once more if it was asked for meanwhile.
function oneAtATime(action) {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    for (running = true; wanted; await action()) wanted = false;
    running = false;
  };
}

// Each new item has a draft of its own. The address names it, so that a reload finds it again.
function offerDrafts(form) {
  const address = (draft) => `${form.getAttribute("action")}?${new URLSearchParams({ draft })}`;
  const kind = new URLSearchParams(location.search).get("kind");
  history.replaceState(null, "", address(form.draft.value) + (kind ? `&${new URLSearchParams({ kind })}` : ""));
  const prefix = `draft:${form.dataset.keep.split("+")[0]}+`;
  const list = $("#other-drafts");
  for (const [key, saved] of Object.entries(localStorage)) {
    if (!key.startsWith(prefix) || key === prefix + form.draft.value) continue;
    const textContent = new URLSearchParams(saved).get("text").match(/^id:(.+)/m)?.[1].trim() || "untitled";
    list.append(list.hidden ? " " : ", ", make("a", { href: address(key.slice(prefix.length)), textContent }));
    list.hidden = false;
  }
}

function edit(form) {
  const [text, gutter, findings, preview] = ["#text", ".gutter", "#findings", "#preview"].map((s) => $(s, form));

  function number() {
    const lines = text.value.split("\n").map((line) => make("div", { textContent: line }));
    for (const found of $$("[data-line]", findings)) {
      const line = lines[found.dataset.line - 1];
      if (line && line.className !== "error") line.className = found.matches(".error") ? "error" : "warning";
    }
    gutter.replaceChildren(...lines);
  }

  function select(line) {
    const lines = text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    text.focus();
    text.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
    gutter.children[line - 1]?.scrollIntoView({ block: "center" });
  }

  async function show(what) {
    const body = new URLSearchParams(new FormData(form));
    body.set("do", what);
    const page = await post(form.dataset.previews, body);
    if (body.get("text") !== text.value) return;
    const [found, drawn] = [$("#findings", page), $("#preview", page)];
    if (failure(page)) findings.replaceChildren(alertOf(`${failure(page)} Your text is kept in this browser.`));
    if (found) fill(findings, found);
    if (drawn && "broken" in drawn.dataset) {
      // Half-typed YAML is the usual state, so the last preview stays.
      const note = make("p", { className: "help behind", textContent: "The text has errors, so this is not up to date." });
      if (!$(".behind, .empty", preview)) $(".preview-head", preview).append(note);
    } else if (drawn) {
      const focused = preview.contains(document.activeElement) && document.activeElement;
      fill(preview, drawn);
      if (focused) $(focused.id ? `#${focused.id}` : `button[value=${what}]`, preview)?.focus();
    }
    number();
  }

  const redraw = oneAtATime(() => preview && show("redraw"));
  const check = oneAtATime(async () => {
    findings.ariaBusy = "true";
    await show("check");
    findings.ariaBusy = null;
  });

  let timer;
  text.addEventListener("input", () => {
    number();
    clearTimeout(timer);
    timer = setTimeout(() => (redraw(), check()), PAUSE);
  });
  // An answer that is tried is no edit, and must not be kept as a draft.
  preview?.addEventListener("input", (event) => event.stopPropagation());
  preview?.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) show("try");
  });
  form.addEventListener("click", (event) => {
    const button = event.target.closest("button[name=do]");
    const found = event.target.closest("[data-line] > a");
    if (button || found) event.preventDefault();
    if (button) show(button.value);
    if (found) select(Number(found.parentElement.dataset.line));
  });
  $("[data-discard]", form).onclick = () => {
    if (!confirm("Discard your unpublished text?")) return;
    localStorage.removeItem(`draft:${form.dataset.keep}`);
    location.assign(location.href.split("#")[0]);
  };

  const restored = text.value !== text.defaultValue;
  $("#restored").hidden = !restored;
  if (!restored) form.base.value = form.base.defaultValue;
  gutter.hidden = false;
  number();
  if (restored) redraw();
  check();
  if (form.draft) offerDrafts(form);
}

function importBank(form) {
  const report = $("#report", form);
  form.file.addEventListener("change", () => report.replaceChildren());
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const body = new FormData(form, event.submitter);
    const textContent = body.has("apply") ? "Importing…" : "Reading the bank…";
    report.replaceChildren(make("p", { className: "muted", role: "status", textContent }), make("progress", { ariaLabel: textContent }));
    const page = await post(form.action, body);
    if (failure(page)) report.replaceChildren(alertOf(failure(page)));
    else fill(report, $("#report", page));
    hideFallbacks();
    form.ariaBusy = null;
    report.focus();
  });
}

const hideFallbacks = () => $$("[data-without-script]").forEach((element) => element.remove());

let main;
function setUp() {
  if (main === $("main")) return;
  if (main) scrollTo(0, 0); // to the notice of what was sent
  main = $("main");
  hideFallbacks();
  $$("#editor").forEach(edit);
  $$("#import").forEach(importBank);
}

// Sending a form replaces <main>.
new MutationObserver(setUp).observe(document.body, { childList: true });
setUp();
