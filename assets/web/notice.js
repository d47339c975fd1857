// What covers the page while the game loads, or when it cannot run. This is in the oldest
// JavaScript, since the browsers that it has bad news for may know no newer.

window.notice = (function () {
  /**
   * `cargo web` fills this in from `assets/locales`, with English first.
   * @type {{ tag: string, tags: string[], messages: Record<string, string> }[]}
   */
  var LANGUAGES = [];
  var IN_APP = /MicroMessenger|\bQQ\/|Weibo|DingTalk|Lark|\bLine\/|FBAN|FBAV|Instagram|; wv\)/;
  /** The scripts that browsers and their add-ons inject go by the page's own name, or by none. */
  var OUR_FILE = /-[0-9a-f]{16}\.(js|wasm)/;

  /** Every browser on an iPhone or an iPad is the system's own, so trying another is no use. */
  var isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  var isInApp = IN_APP.test(navigator.userAgent);
  var spoken = (navigator.languages || [navigator.language || ""]).map(chooseLanguage);
  var language = spoken.filter(Boolean)[0] || LANGUAGES[0];
  var hasFailed = false;
  var hasStarted = false;

  /** Returns the language with the longest tag that `wanted` starts with. @param {string} wanted */
  function chooseLanguage(wanted) {
    /** @type {typeof LANGUAGES[0] | undefined} */
    var best;
    var bestLength = 0;
    LANGUAGES.forEach(function (candidate) {
      candidate.tags.forEach(function (tag) {
        var isMatch = (wanted + "-").toLowerCase().indexOf(tag.toLowerCase() + "-") === 0;
        if (isMatch && tag.length > bestLength) {
          best = candidate;
          bestLength = tag.length;
        }
      });
    });
    return best;
  }

  /** @param {string} id */
  function part(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /** @param {string} kind @param {string} detail */
  function fail(kind, detail) {
    if (hasFailed) return;
    hasFailed = true;
    console.error(kind, detail);
    var variant = "";
    if (kind === "missing") variant = isApple ? "-on-ios" : isInApp ? "-in-app" : "";
    if (kind === "crash" && !hasStarted) variant = "-at-start";
    var message = language.messages["page-" + kind + variant];
    part("message").textContent = message.replace("{}", detail);
    part("detail").textContent = message.indexOf("{}") < 0 ? detail : "";
    part("more").hidden = !part("detail").textContent;
    part("notice").hidden = part("reload").hidden = false;
    part("progress").hidden = true;
  }

  function missingFeature() {
    if (!window.WebAssembly || !("noModule" in document.createElement("script")))
      return "WebAssembly";
    // The first to ask chooses the options. The game smooths its own edges.
    var options = { alpha: false, antialias: false, depth: false };
    var canvas = /** @type {HTMLCanvasElement} */ (part("glcanvas"));
    var gl = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", options));
    return gl && gl.getExtension("OES_vertex_array_object") ? null : "WebGL";
  }

  document.documentElement.lang = language.tag;
  part("message").textContent = language.messages["page-loading"];
  part("reload").textContent = language.messages["page-reload"];
  part("summary").textContent = language.messages["page-details"];
  part("reload").onclick = function () {
    location.reload();
  };
  // It captures, since a script that fails to arrive tells only its own element.
  window.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement) {
        if (event.target.src.indexOf(location.origin) === 0) fail("download", event.target.src);
      } else if (OUR_FILE.test(event.filename || "")) {
        if (event.error instanceof SyntaxError) fail("missing", "JavaScript 2020");
        else fail("crash", event.message);
      }
    },
    true
  );
  var missing = missingFeature();
  if (missing) fail("missing", missing);

  return {
    fail: fail,
    language: language.tag,
    isInApp: isInApp,
    hasFailed: function () {
      return hasFailed;
    },
    /** @param {number} bytes */
    countLoaded: function (bytes) {
      var bar = /** @type {HTMLProgressElement} */ (part("progress"));
      bar.value += bytes;
    },
    hide: function () {
      hasStarted = true;
      part("notice").hidden = !hasFailed;
    },
  };
})();
