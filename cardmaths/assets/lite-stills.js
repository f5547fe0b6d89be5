// As cardmaths/saving.py: a saved widget would reopen as an error, so a still of what it last showed takes its place.
const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
const WAKE = "This is a still. To wake the controls, choose Run ▸ Run All Cells.";
const isLive = (output) => output.metadata?.cardmaths === "live";
const display = (data) => ({ output_type: "display_data", data, metadata: {} });
const escaped = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function withStills({ metadata: { widgets, ...metadata }, ...notebook }) {
  const models = widgets?.["application/vnd.jupyter.widget-state+json"]?.state ?? {};
  const still = (output) => (isLive(output) ? [] : output.data?.[WIDGET_VIEW] ? stillOf(output, models) : [output]);
  const cells = notebook.cells.map((cell) => (cell.outputs ? { ...cell, outputs: cell.outputs.flatMap(still) } : cell));
  return { ...notebook, metadata, cells };
}

function stillOf(output, models) {
  const described = widgetsIn(output, models).filter(({ state }) => state.description);
  const values = described.map((model) => [model.state.description, valueOf(model)]);
  const settings = values.filter(([, value]) => value !== undefined).map((pair) => pair.join(" = ")).join(", ");
  const html = `<div class="mathjax_ignore">${settings && `<p>${escaped(settings)}</p>`}<p class="cm-wake"><small>${WAKE}</small></p></div>`;
  const shown = shownBy(output, models).map((each) => withAlt(each, settings ? `The plot for ${settings}.` : "A plot."));
  return [...shown, display({ "text/html": html, "text/plain": output.data["text/plain"] ?? WAKE })];
}

function widgetsIn(output, models) {
  function family(name) {
    const model = models[name.replace("IPY_MODEL_", "")];
    return model ? [model, ...(model.state.children ?? []).flatMap(family)] : [];
  }
  return family(output.data[WIDGET_VIEW].model_id);
}

function shownBy(output, models) {
  const inside = (each) => (!each.data?.[WIDGET_VIEW] ? [each] : isLive(each) ? [] : shownBy(each, models));
  return widgetsIn(output, models).flatMap(({ model_name, state }) =>
    model_name.startsWith("HTML") ? [display({ "text/html": state.value ?? "" })] : (state.outputs ?? []).flatMap(inside),
  );
}

// The saved state leaves out whatever is at its default.
function valueOf({ model_name, state }) {
  if (state._options_labels) return [state.index ?? 0].flat().map((each) => state._options_labels[each]).join(" and ");
  if (["CheckboxModel", "ToggleButtonModel"].includes(model_name)) return state.value ? "True" : "False";
  if (/Slider|Text/.test(model_name)) return state.value ?? (/Int|Float/.test(model_name) ? 0 : "");
}

function withAlt(output, alt) {
  const png = output.data?.["image/png"];
  if (!png || output.data["text/html"]) return output;
  return { ...output, data: { ...output.data, "text/html": `<img src="data:image/png;base64,${png.trim()}" alt="${escaped(alt)}">` } };
}
