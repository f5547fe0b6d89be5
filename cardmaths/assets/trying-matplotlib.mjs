// Run by Node.js in a folder that holds Pyodide and its wheels. It fails unless matplotlib draws a plot there, loaded
// as a notebook's kernel would load it.
import { pathToFileURL } from "node:url";

const PLOT = `
import io
import matplotlib.pyplot as plt
plt.switch_backend("agg")
plt.plot([1, 2, 3], [1, 4, 9])
plt.title("A trial")
plt.savefig(picture := io.BytesIO(), format="png")
assert picture.getvalue().startswith(b"\\x89PNG"), "The picture is no PNG."
`;

try {
  const folder = `${process.cwd()}/`;
  const { loadPyodide } = await import(pathToFileURL(`${folder}pyodide.js`));
  const pyodide = await loadPyodide({ indexURL: folder, packageCacheDir: folder });
  await pyodide.loadPackagesFromImports(PLOT);
  pyodide.runPython(PLOT);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
