// The keys of M-Pin Full.
import { bytes } from "./arguments.js";
import { check } from "./errors.js";
import * as core from "./generated/core.js";
import { Secret, stateOf } from "./handle.js";
import { exactly } from "./outputs.js";

/** One side's result of M-Pin Full. */
export class MpinSession extends Secret {
  /** The tag that shows the other side that this side has the keys. */
  tag() {
    const session = stateOf(this, core.MpinSession);
    return exactly(core.MPIN_TAG_SIZE, (tag) => core.mpinSessionTag(tag, session));
  }

  /**
   * Checks the other side's tag, and gives a key for each direction. A wrong tag wipes the session.
   * @param {Uint8Array} peerTag
   */
  confirm(peerTag) {
    const session = stateOf(this, core.MpinSession);
    const sendingKey = new Uint8Array(core.MPIN_KEY_SIZE);
    const receivingKey = new Uint8Array(core.MPIN_KEY_SIZE);
    check(core.mpinSessionConfirm(sendingKey, receivingKey, session, bytes(peerTag, "peerTag")));
    return { sendingKey, receivingKey };
  }

  /** Apache Milagro's key, for a peer that sends no tag. Nothing shows that the peer has it. */
  unconfirmedKey() {
    return exactly(core.MPIN_UNCONFIRMED_KEY_SIZE, (key) =>
      core.mpinSessionUnconfirmedKey(key, stateOf(this, core.MpinSession)),
    );
  }
}
