package example.mote;

import static example.mote.Calls.atMost;
import static example.mote.Calls.given;
import static example.mote.core.X509Bundle.x509BundleImport;
import static example.mote.core.X509Bundle.x509NextCertificate;

import example.mote.core.X509;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Roots or intermediates, in any order. Each is parsed only when it is needed. */
public final class CertificateBundle {
  /** No certificates. */
  public static final CertificateBundle EMPTY = new CertificateBundle(new byte[0]);

  final byte[] der;

  private CertificateBundle(byte[] der) {
    this.der = der;
  }

  /** Takes the certificates in a DER or PEM file. Other PEM blocks and text are passed over. */
  public static CertificateBundle read(byte[] file) {
    given(file);
    return new CertificateBundle(
        atMost(
            file.length,
            (der, written) -> BadCertificateException.blame(x509BundleImport(der, written, file))));
  }

  /** Copies DER certificates that stand one after another. */
  public static CertificateBundle ofDer(byte[] der) {
    given(der);
    return new CertificateBundle(der.clone());
  }

  /** Joins certificates. */
  public static CertificateBundle of(Collection<Certificate> certificates) {
    given(certificates);
    ByteArrayOutputStream der = new ByteArrayOutputStream();
    for (Certificate each : certificates) {
      given(each);
      der.writeBytes(each.der);
    }
    return new CertificateBundle(der.toByteArray());
  }

  /** Returns the DER certificates, one after another. */
  public byte[] encode() {
    return der.clone();
  }

  /** Parses every certificate. */
  public List<Certificate> certificates() {
    List<Certificate> certificates = new ArrayList<>();
    X509.X509Field next = new X509.X509Field();
    while (x509NextCertificate(next, der)) {
      certificates.add(Certificate.decode(new CertificateField(der, next).bytes()));
    }
    return certificates;
  }
}
