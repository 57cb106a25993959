// Voila loads 800 KB of MathJax on every page unless it is given another copy. Lessons hold no formulas.
window.MathJax = { Hub: { Config() {}, Configured() {}, Queue() {}, Register: { StartupHook() {} } } };
