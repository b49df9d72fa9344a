// One authority, client and server, which are the same in every thread.
import * as mote from "mote";
import { bn254 } from "mote/pairings";
import { seeded } from "./support.js";

export const [PIN, now] = [1234, 1800000000];
export const identity = mote.MpinIdentity.fromNameVartime(
  bn254,
  mote.sha256,
  Buffer.from("device-7"),
);

const random = seeded();
const share = mote.mpinGenerateShare(bn254, random);
const token = identity.extractPin(mote.mpinIssueClientSecret(identity, share), PIN);

export const newServer = () =>
  mote.MpinServer.start(bn254, mote.mpinIssueServerSecret(bn254, share));

/** @param {number} pin */
export const start = (pin) => mote.MpinClient.start(identity, token, pin, { random });

/** @param {number} pin */
export function signed(pin) {
  const client = start(pin);
  return { commitment: client.commitment(), proof: client.sign(now), time: now };
}
