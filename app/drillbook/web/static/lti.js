// Hands results back to a learning platform, which waits for them in its frame.

const answer = document.querySelector("form[data-answer]");
const waiting = document.querySelector("form[data-waiting]");

// An instructor has chosen content. If that was in a window of our own, the frame that opened it
// has to post the answer.
if (answer) {
  const direct = setTimeout(() => answer.submit(), window.opener ? 1500 : 0);
  addEventListener("message", (event) => {
    if (event.origin !== location.origin || event.data !== "taken") return;
    clearTimeout(direct);
    window.close();
  });
  const message = { address: answer.action, token: answer.elements.JWT.value };
  window.opener?.postMessage(message, location.origin);
}

// A platform honours each login request once.
const opening = document.querySelector("form[data-opening]");
opening?.addEventListener("submit", () => {
  opening.querySelector("button").disabled = true;
  document.querySelector("[data-opened]").hidden = false;
});

if (waiting) {
  addEventListener("message", (event) => {
    if (event.origin !== location.origin || !event.data?.token) return;
    event.source.postMessage("taken", location.origin);
    waiting.action = event.data.address;
    waiting.elements.JWT.value = event.data.token;
    waiting.submit();
  });
}

document.querySelector("button[data-close]")?.addEventListener("click", () => {
  (window.opener ?? window.parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
});
