// The HTML that both kinds of poster are made of. A string is always text.

export function element(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length) node.classList.add(...classes);
  node.append(...children.filter(Boolean));
  return node;
}

export function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

/** Stands where the live board has its tools, and takes over the plain poster's controls. */
export function posterBar() {
  const find = (selector) => document.querySelector(selector);
  const covers = [...document.querySelectorAll("#poster [data-game]")];
  const cover = covers.find(({ dataset }) => dataset.game === document.documentElement.dataset.embed);
  const start = Object.assign(find("[data-start]"), { className: "button primary small" });
  return element("div.poster-bar", element("h1", cover?.querySelector("h1")?.textContent ?? "War Table"), find("[data-full-page]"), start);
}
