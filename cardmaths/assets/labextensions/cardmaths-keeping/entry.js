// An extension for JupyterLab and JupyterLite that keeps a reader's work, in the wrapping that a bundler would give it.
{
  const here = document.currentScript.src;
  const load = (name) => import(new URL(name, here));

  async function get() {
    const [tabs, dialogs, verdicts] = await Promise.all(["tabs.js", "dialogs.js", "verdicts.js"].map(load));
    function activate(app) {
      dialogs.waitForAPause();
      const createNew = (_, context) => {
        tabs.mergeOtherTabs(context, app.serviceManager.contents);
        verdicts.keepVerdicts(context.model);
      };
      app.docRegistry.addWidgetExtension("Notebook", { createNew });
    }
    return () => ({ __esModule: true, default: { id: "cardmaths-keeping:plugin", autoStart: true, activate } });
  }

  (window._JUPYTERLAB ??= {})["cardmaths-keeping"] = { init() {}, get };
}
