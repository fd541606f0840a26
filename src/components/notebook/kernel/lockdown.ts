// The iframe's attributes and its Content Security Policy isolate the cells. This blocks what they miss, and gives
// clearer errors for what they refuse.
import type {Send} from "../sandbox/messages.js";

/** The hashes of the placeholders that htl writes for listeners, such as onclick="::1". The build defines this. */
declare const HTL_PLACEHOLDERS: string;

export function lockDown(send: Send): void {
  // No policy covers WebRTC. Inline scripts are forbidden from here on, so a cell cannot get it back from an iframe.
  for (const name of ["RTCPeerConnection", "webkitRTCPeerConnection"]) Reflect.deleteProperty(window, name);
  const policy = {
    httpEquiv: "Content-Security-Policy",
    content: `script-src 'unsafe-eval' 'unsafe-hashes' ${HTL_PLACEHOLDERS}; worker-src blob: data:`
  };
  document.head.append(Object.assign(document.createElement("meta"), policy));

  const {fetch} = window;
  window.fetch = async (resource, options) => {
    if (/^(blob|data):/.test(resource instanceof Request ? resource.url : String(resource)))
      return fetch(resource, options);
    throw new Error("a cell cannot fetch anything; attach the file, and read it with FileAttachment");
  };

  // Following a link would replace the sandbox, so the page offers it instead.
  addEventListener("click", (event) => {
    const address = (event.target as Element).closest?.("a[href]:not([download])")?.getAttribute("href");
    if (typeof address !== "string") return;
    event.preventDefault();
    if (!address.startsWith("#")) send({kind: "link", address});
  });
  addEventListener("submit", (event) => event.preventDefault());
  HTMLFormElement.prototype.submit = () => {
    throw new Error("a cell cannot send a form anywhere");
  };
}
