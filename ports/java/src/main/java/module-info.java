/** Mote: self-contained, constant-time cryptography. */
module example.mote {
  exports example.mote;
}
