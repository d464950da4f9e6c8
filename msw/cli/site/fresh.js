// Makes the page ask the server whether its settings and lessons have changed. A browser would
// otherwise trust its cached copies, for days with some servers, and miss a newer site.

const fetchAsUsual = window.fetch;

window.fetch = (address, options) => fetchAsUsual(address, { cache: "no-cache", ...options });
