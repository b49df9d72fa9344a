package example.mote.driver;

import example.mote.Curve;
import example.mote.CurveSecret;
import example.mote.CurveValue;
import example.mote.EcPublicKey;
import example.mote.EcSecretKey;
import example.mote.Ecdsa;
import example.mote.Ecies;
import example.mote.EddsaPublicKey;
import example.mote.EddsaSecretKey;
import example.mote.EddsaSigner;
import example.mote.EddsaVerifier;
import example.mote.Hash;
import example.mote.MessageSink;
import example.mote.Point;
import example.mote.Scalar;
import example.mote.XdhPublicKey;
import example.mote.XdhSecretKey;
import java.security.SecureRandom;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The group, keys, key agreement, signatures and encryption. */
final class CurveOperations {
  private CurveOperations() {}

  static void addTo(Map<String, Consumer<Request>> table) {
    table.put("mul", r -> r.give(multiple(r, r.curve()).encode()));
    table.put("point-subtract", CurveOperations::pointSubtract);
    table.put("point-compress", r -> r.give(multiple(r, r.curve()).encodeCompressed()));
    table.put("point-kind", r -> r.give(kind(multiple(r, r.curve()))));
    table.put("scalar-arithmetic", CurveOperations::scalarArithmetic);
    table.put("scalar-invert", r -> r.give(Scalar.decode(r.curve(), r.bytes()).invert().encode()));
    table.put("generate", r -> r.give(generate(r.curve(), r.random()).encode()));
    table.put("public", r -> r.give(publicKey(r.curve(), r.bytes()).encode()));
    table.put("validate", r -> decodePublic(r.curve(), r.bytes()));
    table.put("ecdh", r -> r.give(agree(r.curve(), r.bytes(), r.bytes())));
    table.put("ecdsa-sign", r -> ecdsaSign(r, false));
    table.put("ecdsa-sign-digest", r -> ecdsaSign(r, true));
    table.put("ecdsa-verify", CurveOperations::ecdsaVerify);
    table.put(
        "ecdsa-verify-digest",
        r -> Ecdsa.verifyDigest(EcPublicKey.decode(r.curve(), r.bytes()), r.bytes(), r.bytes()));
    table.put("ecies-encrypt", CurveOperations::eciesEncrypt);
    table.put("ecies-decrypt", CurveOperations::eciesDecrypt);
    table.put(
        "eddsa-sign",
        r -> r.give(EddsaSecretKey.decode(r.eddsaCurve(), r.bytes()).sign(r.bytes())));
    table.put(
        "eddsa-verify",
        r -> EddsaPublicKey.decode(r.eddsaCurve(), r.bytes()).verify(r.bytes(), r.bytes()));
    table.put("eddsa-sign-chunks", CurveOperations::eddsaSignChunks);
    table.put("eddsa-verify-chunks", CurveOperations::eddsaVerifyChunks);
  }

  private static boolean hasXdh(Curve curve) {
    return Set.of("curve25519", "curve448").contains(curve.name());
  }

  private static Point multiple(Request r, Curve curve) {
    Scalar scalar = Scalar.reduce(curve, r.bytes());
    byte[] point = r.bytes();
    return point.length == 0
        ? Point.multiplyGenerator(scalar)
        : Point.decode(curve, point).multiply(scalar);
  }

  private static void pointSubtract(Request r) {
    Curve curve = r.curve();
    r.give(multiple(r, curve).add(multiple(r, curve).negate()).encode());
  }

  private static String kind(Point point) {
    if (point.isIdentity()) {
      return "identity";
    }
    return point.equals(Point.generator(point.curve())) ? "generator" : "other";
  }

  private static void scalarArithmetic(Request r) {
    Scalar a = Scalar.decode(r.curve(), r.bytes());
    Scalar b = Scalar.decode(a.curve(), r.bytes());
    r.give(a.add(b).encode());
    r.give(a.subtract(b).encode());
    r.give(a.multiply(b).encode());
  }

  private static CurveSecret generate(Curve curve, SecureRandom random) {
    if (curve.hasEddsa()) {
      return EddsaSecretKey.generate(curve, random);
    }
    return hasXdh(curve)
        ? XdhSecretKey.generate(curve, random)
        : EcSecretKey.generate(curve, random);
  }

  private static CurveValue publicKey(Curve curve, byte[] secret) {
    if (curve.hasEddsa()) {
      return EddsaSecretKey.decode(curve, secret).publicKey();
    }
    return hasXdh(curve)
        ? XdhSecretKey.decode(curve, secret).publicKey()
        : EcSecretKey.decode(curve, secret).publicKey();
  }

  private static CurveValue decodePublic(Curve curve, byte[] bytes) {
    if (curve.hasEddsa()) {
      return EddsaPublicKey.decode(curve, bytes);
    }
    return hasXdh(curve) ? XdhPublicKey.decode(curve, bytes) : EcPublicKey.decode(curve, bytes);
  }

  private static byte[] agree(Curve curve, byte[] secret, byte[] peer) {
    return hasXdh(curve)
        ? XdhSecretKey.decode(curve, secret).agree(XdhPublicKey.decode(curve, peer))
        : EcSecretKey.decode(curve, secret).agree(EcPublicKey.decode(curve, peer));
  }

  private static void ecdsaSign(Request r, boolean isDigest) {
    Curve curve = r.curve();
    Hash hash = r.hash();
    EcSecretKey key = EcSecretKey.decode(curve, r.bytes());
    r.give(isDigest ? Ecdsa.signDigest(key, hash, r.bytes()) : Ecdsa.sign(key, hash, r.bytes()));
  }

  private static void ecdsaVerify(Request r) {
    Curve curve = r.curve();
    Hash hash = r.hash();
    Ecdsa.verify(EcPublicKey.decode(curve, r.bytes()), hash, r.bytes(), r.bytes());
  }

  private static Ecies ecies(Request r, Hash hash) {
    return Ecies.of(hash).withInfo(r.bytes(), r.bytes()).withTagSize(r.number());
  }

  private static void eciesEncrypt(Request r) {
    Curve curve = r.curve();
    Hash hash = r.hash();
    EcPublicKey key = EcPublicKey.decode(curve, r.bytes());
    r.give(ecies(r, hash).encrypt(key, r.bytes(), r.random()));
  }

  private static void eciesDecrypt(Request r) {
    Curve curve = r.curve();
    Hash hash = r.hash();
    EcSecretKey key = EcSecretKey.decode(curve, r.bytes());
    r.give(ecies(r, hash).decrypt(key, r.joined(3)));
  }

  private static void feedRest(Request r, MessageSink sink) {
    while (r.hasMore()) {
      sink.update(r.bytes());
    }
  }

  private static void eddsaSignChunks(Request r) {
    EddsaSigner signer = EddsaSecretKey.decode(r.eddsaCurve(), r.bytes()).startSigning();
    signer.update(r.bytes());
    signer.rewind();
    feedRest(r, signer);
    r.give(signer.finish());
  }

  private static void eddsaVerifyChunks(Request r) {
    EddsaVerifier verifier =
        EddsaPublicKey.decode(r.eddsaCurve(), r.bytes()).startVerifying(r.bytes());
    feedRest(r, verifier);
    verifier.verify();
  }
}
