package example.mote.driver;

import static java.nio.charset.StandardCharsets.UTF_8;

import example.mote.Certificate;
import example.mote.CertificateBundle;
import example.mote.CertificateField;
import example.mote.ChainPolicy;
import example.mote.KeyUsage;
import example.mote.Purpose;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** X.509 certificates and chains. */
final class CertificateOperations {
  private static final int TIME_BITS = 53;

  private CertificateOperations() {}

  static void addTo(Map<String, Consumer<Request>> table) {
    table.put("x509-verify", CertificateOperations::verify);
    table.put("x509-check", r -> policy(r).validate(r.bytes(), bundle(r)));
    table.put("x509-check-host", CertificateOperations::checkHost);
    table.put("x509-import", CertificateOperations::read);
    table.put("x509-fields", r -> r.give(describe(Certificate.decode(r.bytes())).getBytes(UTF_8)));
  }

  private static CertificateBundle bundle(Request r) {
    return CertificateBundle.ofDer(r.bytes());
  }

  private static void verify(Request r) {
    Instant time = Instant.ofEpochSecond(r.number(TIME_BITS));
    ChainPolicy policy = ChainPolicy.trusting(bundle(r)).at(time);
    policy.validate(r.bytes(), CertificateBundle.ofDer(Request.join(r.rest())));
  }

  private static void checkHost(Request r) {
    String host = new String(r.bytes(), UTF_8);
    policy(r).validateHost(host, r.bytes(), bundle(r));
  }

  private static ChainPolicy policy(Request r) {
    long time = r.number(TIME_BITS);
    boolean hasNoClock = r.number() != 0;
    Set<Purpose> purposes = toSet(Purpose.class, r.number(Integer.SIZE));
    Set<KeyUsage> usages = toSet(KeyUsage.class, r.number(Integer.SIZE));
    Request.expressible(!hasNoClock || time == 0);
    ChainPolicy policy =
        ChainPolicy.trusting(bundle(r)).withPurposes(purposes).withKeyUsage(usages);
    return hasNoClock ? policy.withoutClock() : policy.at(Instant.ofEpochSecond(time));
  }

  private static <T extends Enum<T>> Set<T> toSet(Class<T> type, long bits) {
    Set<T> set = EnumSet.allOf(type);
    set.removeIf(each -> (bits & toBits(Set.of(each))) == 0);
    Request.expressible(toBits(set) == bits);
    return set;
  }

  @SuppressWarnings("EnumOrdinal") // The constants are in the order of C's bits.
  private static long toBits(Set<? extends Enum<?>> set) {
    return set.stream().mapToLong(each -> 1L << each.ordinal()).sum();
  }

  private static void read(Request r) {
    CertificateBundle bundle = CertificateBundle.read(r.bytes());
    r.give(bundle.encode());
    r.give(Integer.toString(bundle.certificates().size()));
  }

  private static void addName(List<String> lines, String label, CertificateField name) {
    lines.add(label + name);
    name.attributes()
        .forEach(each -> lines.add("attribute " + each.oid() + " " + each.value().text()));
  }

  private static String describe(Certificate certificate) {
    List<String> lines = new ArrayList<>();
    lines.add("version " + certificate.version());
    lines.add("serial " + certificate.serial());
    lines.add("signature-algorithm " + certificate.signatureAlgorithm());
    addName(lines, "issuer ", certificate.issuer());
    addName(lines, "subject ", certificate.subject());
    lines.add("not-before " + certificate.notBefore().getEpochSecond());
    lines.add("not-after " + certificate.notAfter().getEpochSecond());
    lines.add("key-algorithm " + certificate.keyAlgorithm());
    lines.add("public-key " + certificate.publicKey());
    lines.add("ca " + (certificate.isCa() ? 1 : 0));
    lines.add("path-length " + certificate.pathLength().orElse(-1));
    lines.add("key-usage " + (certificate.hasKeyUsage() ? toBits(certificate.keyUsage()) : -1));
    lines.add("purposes " + toBits(certificate.purposes()));
    lines.add("name-constraints " + (certificate.nameConstraints().isPresent() ? 1 : 0));
    lines.add("unknown-critical " + (certificate.hasUnknownCriticalExtension() ? 1 : 0));
    certificate.extendedKeyUsage().forEach(purpose -> lines.add("purpose " + purpose));
    for (CertificateField name : certificate.alternativeNames()) {
      lines.add(name.kind().name().toLowerCase(Locale.ROOT) + " " + name);
    }
    return String.join("\n", lines) + "\n";
  }
}
