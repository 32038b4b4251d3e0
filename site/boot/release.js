// What the build says about this version: its files, their sizes and its languages.
export const release = JSON.parse(document.getElementById("release").textContent);

export const addressOf = (path) => new URL(path, document.baseURI).href;
