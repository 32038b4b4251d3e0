// PyScript's `interpreter`. It stands in for pyodide.mjs and hands over the Pyodide that
// pyscript.js was given, which began to load before PyScript did.
let pyodide;

export const version = "wartable";
export const provide = (promise) => (pyodide = promise);
export const loadPyodide = () => pyodide;
