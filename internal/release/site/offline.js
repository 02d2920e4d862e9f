// The service worker. It keeps the release that a page has run, so that the next visit downloads no program and needs no server.
// It knows no release itself: a page says which it is, and the host is always asked first for the page.
"use strict";

const site = registration.scope;
const patience = 4000; // ms to wait for the host, if what is asked for has been kept

// A page has one key, whatever follows its name, and whether or not the host leaves out "index.html" or ".html".
const keyOf = (address) => address.replace(/[?#].*/, "").replace(/(\/)index\.html$|\.html$/, "$1");
const afresh = (request) => fetch(request, { cache: "no-cache" });

addEventListener("install", () => skipWaiting());
addEventListener("activate", (e) => e.waitUntil(clients.claim()));
addEventListener("message", (e) => e.waitUntil(navigator.locks.request(site, () => keep(e.data))));
addEventListener("fetch", (e) => {
  const ours = new URL(".", e.request.url).href === site; // another site may lie in a folder below
  if (ours && e.request.method === "GET") e.respondWith(answer(e.request));
});

const kept = (key) => caches.match(key).catch(() => undefined); // storage may have been blocked since

// fetchOf fails unless the host has the file of the given release.
async function fetchOf(stamp, address) {
  const response = await afresh(address);
  if (!response.ok || !(await response.clone().text()).includes(stamp)) throw new Error(`${address} is of another release`);
  return new Response(response.body, response); // a page cannot be answered with a response that was redirected
}

async function answer(request) {
  const stamp = request.mode !== "navigate" && new URL(request.url).search.slice(1);
  // A page may start a worker long after the host has moved on to another release.
  if (stamp) return (await kept(request.url)) ?? (request.destination === "worker" ? fetchOf(stamp, request.url) : fetch(request));

  const asked = afresh(request);
  const spare = await kept(keyOf(request.url));
  if (!spare) return asked;
  const late = new Promise((resolve) => setTimeout(resolve, patience, spare));
  return Promise.race([asked.then((response) => (response.status < 500 ? response : spare), () => spare), late]);
}

// keep stores a page that has started, and all that it needs, and then drops every other release of the site.
// It changes nothing unless the host has that release whole.
async function keep({ page, stamp, parts, program }) {
  const prefix = `tunecade ${site} `;
  const name = prefix + stamp;
  const found = new Map();
  const lacks = async (address) => !(await caches.match(address, { cacheName: name }));
  for (const part of parts) {
    if (await lacks(part)) found.set(part, await fetchOf(stamp, part));
  }
  if (await lacks(program.address)) found.set(program.address, new Response(program.data));
  found.set(keyOf(page), await fetchOf(stamp, page)); // last, so that a page is never kept without the rest; its pack may be new

  const cache = await caches.open(name);
  for (const [key, response] of found) await cache.put(key, response);
  for (const other of await caches.keys()) {
    if (other.startsWith(prefix) && other !== name) await caches.delete(other);
  }
  await cache.add("icon.png");
}
