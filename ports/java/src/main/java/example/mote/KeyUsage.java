package example.mote;

import static example.mote.core.X509.X509_USAGE_CERTIFICATE_SIGNING;
import static example.mote.core.X509.X509_USAGE_CONTENT_COMMITMENT;
import static example.mote.core.X509.X509_USAGE_CRL_SIGNING;
import static example.mote.core.X509.X509_USAGE_DATA_ENCIPHERMENT;
import static example.mote.core.X509.X509_USAGE_DECIPHER_ONLY;
import static example.mote.core.X509.X509_USAGE_DIGITAL_SIGNATURE;
import static example.mote.core.X509.X509_USAGE_ENCIPHER_ONLY;
import static example.mote.core.X509.X509_USAGE_KEY_AGREEMENT;
import static example.mote.core.X509.X509_USAGE_KEY_ENCIPHERMENT;

/** What a certificate's key may do. */
public enum KeyUsage {
  /** Signing anything but certificates and CRLs. */
  DIGITAL_SIGNATURE(X509_USAGE_DIGITAL_SIGNATURE),
  /** Signing that commits the signer: non-repudiation. */
  CONTENT_COMMITMENT(X509_USAGE_CONTENT_COMMITMENT),
  /** Encrypting keys. */
  KEY_ENCIPHERMENT(X509_USAGE_KEY_ENCIPHERMENT),
  /** Encrypting other data. */
  DATA_ENCIPHERMENT(X509_USAGE_DATA_ENCIPHERMENT),
  /** Agreeing on keys. */
  KEY_AGREEMENT(X509_USAGE_KEY_AGREEMENT),
  /** Signing certificates. */
  CERTIFICATE_SIGNING(X509_USAGE_CERTIFICATE_SIGNING),
  /** Signing CRLs. */
  CRL_SIGNING(X509_USAGE_CRL_SIGNING),
  /** An agreed key may only encrypt. */
  ENCIPHER_ONLY(X509_USAGE_ENCIPHER_ONLY),
  /** An agreed key may only decrypt. */
  DECIPHER_ONLY(X509_USAGE_DECIPHER_ONLY);

  final int bit;

  KeyUsage(int bit) {
    this.bit = bit;
  }
}
