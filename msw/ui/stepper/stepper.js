/** The stepper's widget: it connects the player to the kernel. */
import { follow } from "../common/widget.js";
import { createPlayer } from "./player.js";

/** @param {import("../common/widget.js").Widget} widget */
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
