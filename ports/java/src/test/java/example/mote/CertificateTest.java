package example.mote;

import static example.mote.Samples.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CertificateTest {
  private static final String HOST = "device.example";
  private static final Instant ISSUED = Instant.ofEpochSecond(1_600_000_000);
  private static final CertificateBundle NONE = CertificateBundle.EMPTY;

  /** A root and its leaf, on P-256 and valid for a day. The leaf's name has an escape character. */
  @SuppressWarnings("StringConcatToTextBlock") // Java 11 has no text blocks.
  private static final String PEM =
      "-----BEGIN CERTIFICATE-----\n"
          + "MIIBHDCBw6ADAgECAgEBMAoGCCqGSM49BAMCMA8xDTALBgNVBAMMBFJvb3QwHhcN\n"
          + "MjAwOTEzMTIyNjQwWhcNMjAwOTE0MTIyNjQwWjAPMQ0wCwYDVQQDDARSb290MFkw\n"
          + "EwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE4XD094A3nn8qMx2qhhhTVSUSvCyUXFmB\n"
          + "cfLhxWZOoCQjeCELZciiMTYu0Kx6k41kUerjFq/G7F8wRBzuv1MjQaMQMA4wDAYD\n"
          + "VR0TBAUwAwEB/zAKBggqhkjOPQQDAgNIADBFAiBxC2dYV6xb0j31qjhhpMV4xYGG\n"
          + "w3FVbaPHHg6n0YGCegIhAPBkfK006R/Xomp0mn6LyUtNV4bGVPVLuR0+KRLTl4vv\n"
          + "-----END CERTIFICATE-----\n"
          + "-----BEGIN CERTIFICATE-----\n"
          + "MIIBKjCB0aADAgECAgEBMAoGCCqGSM49BAMCMA8xDTALBgNVBAMMBFJvb3QwHhcN\n"
          + "MjAwOTEzMTIyNjQwWhcNMjAwOTE0MTIyNjQwWjAQMQ4wDAYDVQQDDAVhG1sySjBZ\n"
          + "MBMGByqGSM49AgEGCCqGSM49AwEHA0IABOFw9PeAN55/KjMdqoYYU1UlErwslFxZ\n"
          + "gXHy4cVmTqAkI3ghC2XIojE2LtCsepONZFHq4xavxuxfMEQc7r9TI0GjHTAbMBkG\n"
          + "A1UdEQQSMBCCDmRldmljZS5leGFtcGxlMAoGCCqGSM49BAMCA0gAMEUCIDX9GLIQ\n"
          + "tJ1DlN5a7Oi9v8Euvs/vlRjcTkT3IRDiM3VBAiEA0DPDMC0N+kXnuZn0xh9Fhn0P\n"
          + "2/2NloaRmg/mqN02AnQ=\n"
          + "-----END CERTIFICATE-----\n";

  static final List<Certificate> CHAIN = CertificateBundle.read(PEM.getBytes(UTF_8)).certificates();

  private final ChainPolicy policy =
      ChainPolicy.trusting(CertificateBundle.of(CHAIN.subList(0, 1)));
  private final byte[] leaf = CHAIN.get(1).encode();

  private void assertInvalid(Status status, ChainPolicy policy, String host) {
    assertRefused(
        BadCertificateException.class, status, () -> policy.validateHost(host, leaf, NONE));
  }

  @Test
  void theClockIsReadUnlessItIsWaived() {
    assertInvalid(Status.EXPIRED, policy, HOST);
    assertInvalid(Status.EXPIRED, policy.withoutClock().at(Instant.MAX), HOST);
    assertInvalid(Status.HOST_MISMATCH, policy.at(ISSUED), "other.example");
    assertRefused(
        BadArgumentException.class,
        Status.NO_TIME,
        () -> policy.at(Instant.EPOCH).validate(leaf, NONE));
    assertEquals(CHAIN.get(1), policy.withoutClock().validateHost("Device.Example", leaf, NONE));
  }

  @Test
  void onlyTheNamedAlgorithmsAreAccepted() {
    ChainPolicy then = policy.at(ISSUED);
    Set<X509KeyType> p256 = Set.of(X509KeyTypes.P256);
    Set<Hash> sha256 = Set.of(Hash.SHA256);
    assertEquals(CHAIN.get(1), then.withAlgorithms(p256, sha256).validate(leaf, NONE));
    assertInvalid(
        Status.UNSUPPORTED_ALGORITHM, then.withAlgorithms(p256, Set.of(Hash.SHA384)), HOST);
    assertInvalid(
        Status.UNSUPPORTED_ALGORITHM, then.withAlgorithms(Set.of(X509KeyTypes.RSA), sha256), HOST);
  }

  @Test
  void aCertificateOwnsItsBytesAndPrintsSafely() {
    Certificate certificate = Certificate.decode(leaf);
    Arrays.fill(leaf, (byte) 0);
    CertificateField name = certificate.subject().attributes().get(0).value();
    assertEquals("a\033[2J", name.text());
    assertFalse((certificate + " " + name).contains("\033"));
    assertEquals(ISSUED, certificate.notBefore());
    assertEquals(
        Optional.of(Curves.P256), KeyFile.identify(certificate.publicKey().bytes()).curve());
  }
}
