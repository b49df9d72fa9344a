package example.mote;

import static example.mote.core.X509.X509_PURPOSE_CLIENT;
import static example.mote.core.X509.X509_PURPOSE_CODE_SIGNING;
import static example.mote.core.X509.X509_PURPOSE_EMAIL;
import static example.mote.core.X509.X509_PURPOSE_OCSP_SIGNING;
import static example.mote.core.X509.X509_PURPOSE_SERVER;
import static example.mote.core.X509.X509_PURPOSE_TIME_STAMPING;

/** What a certificate is for, as an extended key usage lists it. */
public enum Purpose {
  /** A TLS server. */
  SERVER(X509_PURPOSE_SERVER),
  /** A TLS client. */
  CLIENT(X509_PURPOSE_CLIENT),
  /** Signing code. */
  CODE_SIGNING(X509_PURPOSE_CODE_SIGNING),
  /** Protecting email. */
  EMAIL(X509_PURPOSE_EMAIL),
  /** Signing time stamps. */
  TIME_STAMPING(X509_PURPOSE_TIME_STAMPING),
  /** Signing OCSP responses. */
  OCSP_SIGNING(X509_PURPOSE_OCSP_SIGNING);

  final int bit;

  Purpose(int bit) {
    this.bit = bit;
  }
}
