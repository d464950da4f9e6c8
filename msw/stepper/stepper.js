/** The stepper's widget: it connects the player to the kernel. */
import { make } from "../common/dom.js";
import { Link } from "../common/link.js";
import { follow } from "../common/widget.js";
import { Player } from "./player.js";
import { unpack } from "./scene.js";

/** @param {import("../common/widget.js").Widget} widget */
function render({ model, el }) {
  const holder = make("div");
  /** @type {Player | null} */
  let player = null;
  let isClosed = false;
  const link = new Link({ model, el }, () => player?.setKernelAnswers(link.state === "live"));
  el.append(holder);

  async function load() {
    const data = model.get("data");
    const show = await unpack(data.packed);
    // Unpacking takes a while, so a later and smaller show may have overtaken this one.
    const isOutdated = data.showing !== model.get("data").showing;
    if (isOutdated || isClosed) return;

    if (player) return player.load(show);
    player = new Player(show, (message) => link.send(message));
    player.setKernelAnswers(link.state === "live");
    player.prompt.before(link.notice); // inside the player, so that it shows in full screen too
    holder.append(player.root);
  }

  const stopFollowing = follow(model, el, load);
  return () => {
    isClosed = true;
    player?.close();
    link.close();
    stopFollowing();
  };
}

export default { render };
