// Save as a server would, and soon.

const RUNS_CELLS = /^(notebook|runmenu):.*run/;
const SAVE_DELAY = 300; // milliseconds from a change to its saving

function keepSaved(_, context) {
  // A save that overlaps another takes it for somebody else's change, and offers to throw the reader's work away.
  const save = context.save.bind(context);
  let last = Promise.resolve();
  context.save = () => (last = last.then(save, save));

  // Jupyter's own autosave slows down on a busy computer, and misses a change that comes while it is saving.
  context.ready.then(() => {
    const cells = () => JSON.stringify(context.model.toJSON().cells);
    let saved = cells();
    let [isWaiting, hasMoved] = [false, false];
    async function saveSoon() {
      if (isWaiting) return;
      isWaiting = true;
      await Promise.allSettled([last, new Promise((resolve) => setTimeout(resolve, SAVE_DELAY))]);
      isWaiting = false;
      if (context.isDisposed || (cells() === saved && !hasMoved)) return;
      [saved, hasMoved] = [cells(), false];
      context.save();
    }
    context.model.contentChanged.connect(saveSoon);
    // What a widget shows is in no cell, so its news is a change too.
    context.sessionContext.iopubMessage.connect((_, { header }) => {
      if (!["comm_msg", "display_data", "stream", "error"].includes(header.msg_type)) return;
      hasMoved = true;
      saveSoon();
    });
  });
}

function saveAsAServerWould(app) {
  app.docRegistry.addWidgetExtension("Notebook", { createNew: keepSaved });

  const { contents } = app.serviceManager;
  const save = contents.save.bind(contents);
  contents.save = (path, model) =>
    save(path, model?.content?.cells ? { ...model, content: withStills(model.content) } : model);
}

// A cell that never ends can take the page with it, and any save that is under way. So Python hears of no cell until
// its text is stored. Only the message waits: the notebook moves on to the next cell at once.
function saveBeforeRunning(app) {
  let stored;
  app.commands.commandExecuted.connect((_, { id }) => {
    if (RUNS_CELLS.test(id)) stored = Promise.allSettled([stored, app.shell.currentWidget?.context?.save()]);
  });

  const socket = app.serviceManager.kernels.serverSettings.WebSocket.prototype; // JupyterLite's own, for kernels
  const { send } = socket;
  socket.send = async function (message) {
    await null; // a command may send before it is announced
    await stored;
    send.call(this, message);
  };
}
