// What old and slow browsers need. This file alone keeps to the syntax of the oldest, so that they show the notice.
(function () {
  var recentEnough = window.CSS && CSS.supports("selector(:has(a))") && window.structuredClone;
  if (!recentEnough) {
    document.documentElement.className += " too-old";
    return;
  }

  // anywidget gives a widget's script two seconds to load. If a slow computer takes longer, the widget is drawn but
  // never hears from its kernel again. Safari has this function from version 16.
  var ANYWIDGET_DEADLINE = 2000;
  AbortSignal.timeout = function (delay) {
    var controller = new AbortController();
    var expire = function () {
      controller.abort(new DOMException("The operation timed out.", "TimeoutError"));
    };
    setTimeout(expire, delay === ANYWIDGET_DEADLINE ? 120000 : delay);
    return controller.signal;
  };

  // anywidget draws nothing without this, which Safari has from version 17.4.
  if (AbortSignal.any) return;
  AbortSignal.any = function (signals) {
    var controller = new AbortController();
    signals.forEach(function (signal) {
      var follow = function () {
        controller.abort(signal.reason);
      };
      if (signal.aborted) follow();
      else signal.addEventListener("abort", follow, { signal: controller.signal });
    });
    return controller.signal;
  };
})();
