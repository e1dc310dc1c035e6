// Shows a notice in place of the game in a browser that cannot run it. It is ES5, and is not built, so that any can read it.
// Of what the game needs, these came last: to Chrome in 111, to Firefox in 121 and to Safari in 16.4.
var canPlay =
  window.CSS &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") &&
  CSS.supports("selector(:has(a))") &&
  window.OffscreenCanvas;
var notice = document.createElement("p");

if (!canPlay) {
  notice.setAttribute("role", "alert");
  notice.style.cssText =
    "margin:2em;padding:1.5em;font:20px/1.5 Georgia,serif;color:#22262e;background:#fbf3dc";
  notice.textContent =
    "This browser is too old for Hedgerow Assizes. " +
    "It needs Chrome or Edge 111, Firefox 121, Safari 16.4, or anything newer. " +
    "The boundary will keep until you have updated.";
  document.getElementById("app").style.display = "none";
  document.body.appendChild(notice);
}
