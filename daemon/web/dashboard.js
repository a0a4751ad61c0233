// The dashboard. Whatever comes from the API enters the page as text nodes, never as markup.
"use strict";

const REFRESH_MILLISECONDS = 3000;
const CHART = { left: 48, right: 556, top: 8, bottom: 130, leastSlots: 20 };
const SHOWN_DIAGNOSTICS = 8;

const byId = (id) => document.getElementById(id);
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const percent = (share) => `${Math.round(share * 100)}%`;
const unitCount = (build) => build.stats.units_compiled + build.stats.units_cached;

function duration(milliseconds) {
  if (milliseconds < 1000) return `${Math.round(milliseconds)} ms`;
  return milliseconds < 120000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${Math.round(milliseconds / 60000)} min`;
}

function size(bytes) {
  const power = Math.min(4, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${["B", "KB", "MB", "GB", "TB"][power]}`;
}

function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => filled(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

function drawBars(id, values, highest, label) {
  const height = (value) => (value / highest) * (CHART.bottom - CHART.top);
  const slot = (CHART.right - CHART.left) / Math.max(values.length, CHART.leastSlots);
  const grid = [0, highest / 2, highest].flatMap((value) => {
    const y = CHART.bottom - height(value);
    return [
      svg("line", { x1: CHART.left, x2: CHART.right, y1: y, y2: y }),
      svg("text", { x: CHART.left - 6, y: y + 4, "text-anchor": "end" }, label(value)),
    ];
  });
  const bars = values.map((value, index) => {
    const tall = Math.max(height(value), 1);
    const x = CHART.right - (values.length - index) * slot;
    return svg("rect", { x, y: CHART.bottom - tall, width: slot * 0.8, height: tall }, svg("title", {}, label(value)));
  });
  const newest = svg("text", { x: CHART.right, y: CHART.bottom + 16, "text-anchor": "end" }, "newest");
  byId(id).replaceChildren(...grid, ...bars, newest);
}

function showReuse(builds) {
  const measured = builds.filter((build) => build.stats && unitCount(build)).reverse();
  const reused = sum(measured, (build) => build.stats.units_cached);
  const units = sum(measured, unitCount);
  let saved = 0;
  const totals = measured.map((build) => (saved += build.saved_milliseconds));
  byId("hit-rate").textContent = units ? percent(reused / units) : "–";
  byId("hit-detail").textContent = `in the last ${measured.length} builds`;
  byId("saved").textContent = duration(saved);
  drawBars("hit-chart", measured.map((build) => build.stats.units_cached / unitCount(build)), 1, percent);
  drawBars("saved-chart", totals, Math.max(saved, 10), duration);
}

function showStatus({ version, team, queue, store }) {
  byId("identity").textContent = `team ${team.name} · version ${version}`;
  byId("queue").textContent = `${queue.waiting} waiting`;
  byId("queue-detail").textContent = `${queue.running} of ${queue.workers} workers busy`;
  byId("store").textContent = size(store.bytes);
  byId("store-detail").textContent = `of ${size(store.limit)}, ${store.evictions} evicted`;
  byId("quota").textContent = size(team.bytes);
  byId("quota-detail").textContent = `of ${size(team.quota)}`;
}

function messagesOf({ diagnostics = [], error }) {
  const lines = diagnostics.slice(0, SHOWN_DIAGNOSTICS).map(({ severity, file, line, column, message }) =>
    html("pre", { class: severity }, `${file ? `${file}(${line},${column}) ` : ""}${severity}: ${message}`));
  if (diagnostics.length > lines.length) lines.push(html("pre", {}, `and ${diagnostics.length - lines.length} more`));
  return error && !lines.length ? [html("pre", { class: "error" }, error.message)] : lines;
}

function rowsOf(build) {
  const number = (text) => html("td", { class: "number" }, build.stats ? text() : "");
  const row = html("tr", { class: "build" },
    html("td", {}, new Date(build.created).toLocaleString()),
    html("td", {}, build.project ?? build.id),
    html("td", { class: build.status }, build.status),
    number(() => `${build.stats.units_compiled} of ${unitCount(build)}`),
    number(() => `${build.stats.routines_compiled}`),
    number(() => duration(build.milliseconds)));
  const messages = messagesOf(build);
  return messages.length ? [row, html("tr", {}, html("td", {}), html("td", { colspan: 5 }, ...messages))] : [row];
}

async function fetchJson(path) {
  const token = sessionStorage.getItem("token");
  const response = await fetch(path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
  const body = await response.json();
  if (!response.ok) throw Object.assign(new Error(body.error.message), { needsToken: response.status === 401 });
  return body;
}

async function refresh() {
  let problem = null;
  try {
    const [status, { builds }] = await Promise.all([fetchJson("v1/status"), fetchJson("v1/builds?limit=100")]);
    showStatus(status);
    showReuse(builds);
    byId("builds").replaceChildren(...builds.flatMap(rowsOf));
  } catch (error) {
    problem = error;
  }
  byId("overview").hidden = Boolean(problem);
  byId("sign-in").hidden = !problem?.needsToken;
  byId("problem").hidden = !problem || (problem.needsToken && !sessionStorage.getItem("token"));
  byId("problem").textContent = problem?.message ?? "";
}

byId("sign-in").addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("token", byId("token").value.trim());
  refresh();
});
setInterval(() => document.hidden || !byId("sign-in").hidden || refresh(), REFRESH_MILLISECONDS);
refresh();
