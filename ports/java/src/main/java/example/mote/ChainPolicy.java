package example.mote;

import static example.mote.Calls.check;
import static example.mote.Calls.given;
import static example.mote.core.X509.X509_MAX_HASHES;
import static example.mote.core.X509.X509_MAX_KEY_TYPES;
import static example.mote.core.X509AllAlgorithms.X509_ALL_ALGORITHMS;
import static example.mote.core.X509Chain.x509Verify;
import static example.mote.core.X509Host.x509VerifyHost;
import static java.nio.charset.StandardCharsets.UTF_8;

import example.mote.core.HashDescriptor;
import example.mote.core.X509;
import example.mote.core.X509Signature;
import java.time.Instant;
import java.util.Arrays;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * What a chain of certificates must be good for. Revocation is not checked. A policy never changes:
 * its methods return new ones.
 */
public final class ChainPolicy {
  private final CertificateBundle roots;
  private final X509.X509Algorithms algorithms;
  private final Consumer<X509.X509Options> settings;

  private ChainPolicy(
      CertificateBundle roots,
      X509.X509Algorithms algorithms,
      Consumer<X509.X509Options> settings) {
    this.roots = roots;
    this.algorithms = algorithms;
    this.settings = settings;
  }

  /**
   * Trusts these roots, with every algorithm, and reads the system's clock for each chain. A leaf
   * that is among the roots is a whole chain.
   */
  public static ChainPolicy trusting(CertificateBundle roots) {
    given(roots);
    return new ChainPolicy(
        roots, X509_ALL_ALGORITHMS, options -> options.time = Instant.now().getEpochSecond());
  }

  /** Validates at a time after 1970 began, in place of the present. */
  public ChainPolicy at(Instant time) {
    given(time);
    return withTime(time.getEpochSecond(), false);
  }

  /** Checks no date, so an expired certificate passes. */
  public ChainPolicy withoutClock() {
    return withTime(0, true);
  }

  /** Sets the purposes that every certificate of the chain must allow. */
  public ChainPolicy withPurposes(Set<Purpose> purposes) {
    int bits = each(purposes).mapToInt(purpose -> purpose.bit).sum();
    return with(options -> options.purposes = bits);
  }

  /** Sets the key usage that the leaf must allow. */
  public ChainPolicy withKeyUsage(Set<KeyUsage> usages) {
    int bits = each(usages).mapToInt(usage -> usage.bit).sum();
    return with(options -> options.keyUsage = bits);
  }

  /** Accepts only these kinds of issuer's key, and for RSA and ECDSA only these hashes. */
  public ChainPolicy withAlgorithms(Set<X509KeyType> keys, Set<Hash> hashes) {
    var keyList = each(keys).map(X509KeyType::core).toArray(X509Signature.X509KeyType[]::new);
    var hashList = each(hashes).map(Hash::core).toArray(HashDescriptor.Hash[]::new);
    return new ChainPolicy(
        roots,
        new X509.X509Algorithms(
            Arrays.copyOf(keyList, X509_MAX_KEY_TYPES), Arrays.copyOf(hashList, X509_MAX_HASHES)),
        settings);
  }

  /**
   * Returns the leaf only if a valid chain leads from its DER to a root. No name of the leaf is
   * checked.
   */
  public Certificate validate(byte[] leaf, CertificateBundle intermediates) {
    given(intermediates);
    return validated(
        leaf, (options, der) -> x509Verify(algorithms, options, der, intermediates.der, roots.der));
  }

  /**
   * As {@link #validate}, and the leaf must be for this ASCII DNS name or IP address (RFC 9525). If
   * the policy has no purpose, it is {@link Purpose#SERVER}.
   */
  public Certificate validateHost(String host, byte[] leaf, CertificateBundle intermediates) {
    given(host, intermediates);
    byte[] name = host.getBytes(UTF_8);
    return validated(
        leaf,
        (options, der) ->
            x509VerifyHost(algorithms, options, name, der, intermediates.der, roots.der));
  }

  /** Works on a copy, so that no other thread can change the leaf between its checks. */
  private Certificate validated(byte[] leaf, BiFunction<X509.X509Options, byte[], Status> call) {
    given(leaf);
    byte[] der = leaf.clone();
    X509.X509Options options = new X509.X509Options();
    settings.accept(options);
    check(BadCertificateException.blame(call.apply(options, der)));
    return Certificate.decode(der);
  }

  private ChainPolicy withTime(long time, boolean hasNoClock) {
    return with(
        options -> {
          options.time = time;
          options.hasNoClock = hasNoClock;
        });
  }

  private ChainPolicy with(Consumer<X509.X509Options> setting) {
    return new ChainPolicy(roots, algorithms, settings.andThen(setting));
  }

  private static <T> Stream<T> each(Set<T> set) {
    given(set);
    set.forEach(Calls::given);
    return set.stream();
  }
}
