package example.mote.bench;

import static example.mote.bench.Operations.inputs;
import static example.mote.bench.Operations.next;
import static example.mote.bench.Operations.randomBytes;

import example.mote.Aes;
import example.mote.AesKey;
import example.mote.AesMode;
import example.mote.Curve;
import example.mote.EcSecretKey;
import example.mote.Ecdsa;
import example.mote.EddsaSecretKey;
import example.mote.Form;
import example.mote.Gcm;
import example.mote.Hash;
import example.mote.Hmac;
import example.mote.Pairing;
import example.mote.XdhSecretKey;
import java.util.Set;

/** Mote, through its public API. */
final class MoteOperations {
  private static final String MOTE = "mote";

  private MoteOperations() {}

  static void addSymmetric(Operations operations) {
    AesKey aes128 = AesKey.of(randomBytes(16));
    AesKey aes256 = AesKey.of(randomBytes(32));
    byte[] iv = randomBytes(16);
    byte[] nonce = randomBytes(12);
    byte[] none = {};
    Operations.SIZES.forEach(
        (size, length) -> {
          byte[] text = randomBytes(length);
          operations.add("sha256/" + size, MOTE, i -> Hash.SHA256.digest(text));
          operations.add("sha512/" + size, MOTE, i -> Hash.SHA512.digest(text));
          operations.add("hmac-sha256/" + size, MOTE, i -> Hmac.tag(Hash.SHA256, iv, text));
          operations.add("aes-128-gcm/" + size, MOTE, i -> Gcm.seal(aes128, nonce, none, text));
          operations.add("aes-256-gcm/" + size, MOTE, i -> Gcm.seal(aes256, nonce, none, text));
          operations.add(
              "aes-128-ctr/" + size, MOTE, i -> Aes.encrypt(aes128, AesMode.CTR, iv, text));
        });
  }

  static void addCurve(Operations operations, Curve curve) throws Exception {
    if (Set.of("curve25519", "curve448").contains(curve.name())) {
      addXdh(operations, curve);
    } else if (curve.hasEddsa()) {
      addEddsa(operations, curve);
    } else {
      addPlain(operations, curve);
    }
    if (Pairing.of(curve).isPresent()) {
      MotePairings.add(operations, Pairing.of(curve).get());
    }
  }

  private static void addXdh(Operations operations, Curve curve) throws Exception {
    var keys = inputs(i -> XdhSecretKey.generate(curve));
    var peers = inputs(i -> keys.get(next(i)).publicKey());
    operations.add("xdh/" + curve, MOTE, i -> keys.get(i).agree(peers.get(i)));
    operations.add("xdh-public/" + curve, MOTE, i -> keys.get(i).publicKey());
  }

  private static void addEddsa(Operations operations, Curve curve) throws Exception {
    var keys = inputs(i -> EddsaSecretKey.generate(curve));
    var publicKeys = inputs(i -> keys.get(i).publicKey());
    var messages = Operations.messages();
    var signatures = inputs(i -> keys.get(i).sign(messages.get(i)));
    operations.add("eddsa-sign/" + curve, MOTE, i -> keys.get(i).sign(messages.get(i)));
    operations.add(
        "eddsa-verify/" + curve,
        MOTE,
        i -> {
          publicKeys.get(i).verify(messages.get(i), signatures.get(i));
          return true;
        });
  }

  private static void addPlain(Operations operations, Curve curve) throws Exception {
    if (!operations.wants(
        "ecdh/" + curve, "public/" + curve, "ecdsa-sign/" + curve, "ecdsa-verify/" + curve)) {
      return;
    }
    var keys = inputs(i -> EcSecretKey.generate(curve));
    var publicKeys = inputs(i -> keys.get(i).publicKey());
    operations.add("ecdh/" + curve, MOTE, i -> keys.get(i).agree(publicKeys.get(next(i))));
    operations.add("public/" + curve, MOTE, i -> keys.get(i).publicKey());
    if (curve.form() == Form.MONTGOMERY) {
      return;
    }
    var messages = Operations.messages();
    Operations.Call<byte[]> sign = i -> Ecdsa.sign(keys.get(i), Hash.SHA256, messages.get(i));
    var signatures = inputs(sign);
    operations.add("ecdsa-sign/" + curve, MOTE, sign);
    operations.add(
        "ecdsa-verify/" + curve,
        MOTE,
        i -> {
          Ecdsa.verify(publicKeys.get(i), Hash.SHA256, messages.get(i), signatures.get(i));
          return true;
        });
  }
}
