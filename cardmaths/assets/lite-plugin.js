// Our extension for JupyterLite, in the wrapping that JupyterLab's bundler would give it.
function activate(app) {
  startPython(app);
  saveAsAServerWould(app);
  saveBeforeRunning(app);
  followTheSite(app);
}

(window._JUPYTERLAB ??= {}).cardmaths = {
  init() {},
  get: async () => () => ({ __esModule: true, default: { id: "cardmaths:course", autoStart: true, activate } }),
};
