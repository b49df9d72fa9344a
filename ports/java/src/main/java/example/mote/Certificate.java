package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.X509CertificateFunctions.x509Parse;

import example.mote.core.X509;
import java.time.Instant;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/** What an X.509 certificate says. Trust none of it until a {@link ChainPolicy} validates it. */
public final class Certificate {
  final byte[] der;
  private final X509.X509Certificate core = new X509.X509Certificate();

  private Certificate(byte[] der) {
    this.der = der;
    check(BadCertificateException.blame(x509Parse(core, der)));
  }

  /** Reads one DER certificate. {@link CertificateBundle#read} takes PEM too. */
  public static Certificate decode(byte[] der) {
    given(der);
    return new Certificate(der.clone());
  }

  /** Returns the DER. */
  public byte[] encode() {
    return der.clone();
  }

  /** Returns 1, 2 or 3. */
  public int version() {
    return core.version;
  }

  /** Returns the serial number, which is big-endian and signed. */
  public CertificateField serial() {
    return field(core.serial);
  }

  /** Returns the object identifier of the issuer's signature algorithm. */
  public CertificateField signatureAlgorithm() {
    return field(core.signatureAlgorithm);
  }

  /** Returns the issuer's distinguished name. */
  public CertificateField issuer() {
    return field(core.issuer);
  }

  /** Returns the subject's distinguished name. */
  public CertificateField subject() {
    return field(core.subject);
  }

  /** Returns the first second at which the certificate is valid. */
  public Instant notBefore() {
    return Instant.ofEpochSecond(core.notBefore);
  }

  /** Returns the last second at which the certificate is valid. */
  public Instant notAfter() {
    return Instant.ofEpochSecond(core.notAfter);
  }

  /** Returns the object identifier of the key's algorithm. */
  public CertificateField keyAlgorithm() {
    return field(core.keyAlgorithm);
  }

  /** Returns a SubjectPublicKeyInfo, whose bytes {@link KeyFile} reads. */
  public CertificateField publicKey() {
    return field(core.publicKey);
  }

  /** Returns whether the subject is a certificate authority. */
  public boolean isCa() {
    return core.isCa;
  }

  /** Returns how many intermediates may stand below this certificate, if it sets a limit. */
  public OptionalLong pathLength() {
    return core.hasPathLength
        ? OptionalLong.of(Integer.toUnsignedLong(core.pathLength))
        : OptionalLong.empty();
  }

  /** Returns whether the certificate has a key usage. */
  public boolean hasKeyUsage() {
    return core.hasKeyUsage;
  }

  /** Returns what the key may do: everything, if there is no key usage. */
  public Set<KeyUsage> keyUsage() {
    Set<KeyUsage> usages = EnumSet.allOf(KeyUsage.class);
    usages.removeIf(usage -> (core.keyUsage & usage.bit) == 0);
    return usages;
  }

  /**
   * Returns what the certificate is for. If no extended key usage limits it, that is all but time
   * stamping and OCSP signing.
   */
  public Set<Purpose> purposes() {
    Set<Purpose> purposes = EnumSet.allOf(Purpose.class);
    purposes.removeIf(purpose -> (core.purposes & purpose.bit) == 0);
    return purposes;
  }

  /** Returns the object identifiers of the extended key usage. */
  public List<CertificateField> extendedKeyUsage() {
    return field(core.extendedKeyUsage).items();
  }

  /** Returns the alternative names. One of a form that has no kind is its whole DER, as bytes. */
  public List<CertificateField> alternativeNames() {
    return field(core.alternativeNames).items();
  }

  /** Returns the name constraints, if there are any. */
  public Optional<CertificateField> nameConstraints() {
    return Optional.of(core.nameConstraints).filter(field -> field.size > 0).map(this::field);
  }

  /** Returns whether a critical extension is one that Mote does not understand. */
  public boolean hasUnknownCriticalExtension() {
    return core.hasUnknownCriticalExtension;
  }

  private CertificateField field(X509.X509Field field) {
    return new CertificateField(der, field);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Certificate && Arrays.equals(der, ((Certificate) other).der);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(der);
  }

  @Override
  public String toString() {
    return "Certificate(" + subject() + ")";
  }
}
