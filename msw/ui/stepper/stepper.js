/** The stepper's widget: it connects the player to the kernel. */
import { follow } from "../common/dom.js";
import { createPlayer } from "./player.js";

/** @param {{model: import("../common/dom.js").Model, el: HTMLElement}} widget */
function render({ model, el }) {
  const player = createPlayer(model.get("data"), (message) => model.send(message));
  el.append(player.root);
  const stop = follow(model, el, () => player.load(model.get("data")));
  return () => {
    player.pause();
    stop();
  };
}

export default { render };
