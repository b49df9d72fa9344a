package example.mote.bench;

import static example.mote.bench.Operations.inputs;
import static example.mote.bench.Operations.next;
import static example.mote.bench.Operations.randomBytes;

import java.nio.ByteBuffer;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.util.List;
import java.util.Map;
import javax.crypto.Cipher;
import javax.crypto.KeyAgreement;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.jce.provider.BouncyCastleProvider;

/** The JDK, which uses the processor's AES and SHA instructions, and Bouncy Castle. */
final class JcaPeers {
  private static final Provider BOUNCY_CASTLE = new BouncyCastleProvider();
  private static final Map<String, String> XDH = Map.of("curve25519", "X25519", "curve448", "X448");
  private static final Map<String, String> EDDSA = Map.of("ed25519", "Ed25519", "ed448", "Ed448");
  private static final Map<String, String> NIST =
      Map.of("p256", "secp256r1", "p384", "secp384r1", "p521", "secp521r1");
  private static final Map<String, String> OTHERS =
      Map.of(
          "secp256k1",
          "secp256k1",
          "brainpoolp256r1",
          "brainpoolP256r1",
          "brainpoolp256t1",
          "brainpoolP256t1",
          "frp256v1",
          "FRP256v1");

  private final Operations operations;
  private final String name;
  private final Provider provider;

  private JcaPeers(Operations operations, Provider provider) {
    this.operations = operations;
    this.name = provider instanceof BouncyCastleProvider ? "bouncycastle" : "jdk";
    this.provider = provider;
  }

  static void addSymmetric(Operations operations) throws Exception {
    for (Provider provider : List.of(Security.getProvider("SUN"), BOUNCY_CASTLE)) {
      new JcaPeers(operations, provider).addDigests();
    }
    for (Provider provider : List.of(Security.getProvider("SunJCE"), BOUNCY_CASTLE)) {
      new JcaPeers(operations, provider).addGcm();
    }
  }

  static void addCurve(Operations operations, String curve) throws Exception {
    JcaPeers bouncyCastle = new JcaPeers(operations, BOUNCY_CASTLE);
    for (JcaPeers peer :
        List.of(new JcaPeers(operations, Security.getProvider("SunEC")), bouncyCastle)) {
      if (XDH.containsKey(curve)) {
        peer.addAgreement("xdh/" + curve, XDH.get(curve), peer.keys(XDH.get(curve)));
      } else if (EDDSA.containsKey(curve)) {
        peer.addSignatures("eddsa", curve, EDDSA.get(curve), peer.keys(EDDSA.get(curve)));
      } else if (NIST.containsKey(curve)) {
        peer.addPlain(curve, NIST.get(curve));
      }
    }
    if (OTHERS.containsKey(curve)) {
      bouncyCastle.addPlain(curve, OTHERS.get(curve));
    }
  }

  static void addRsa(Operations operations, KeyPair keys) throws Exception {
    for (Provider provider : List.of(Security.getProvider("SunRsaSign"), BOUNCY_CASTLE)) {
      new JcaPeers(operations, provider)
          .addSignatures("rsa", "2048", "SHA256withRSA", inputs(i -> keys));
    }
  }

  private void addDigests() throws Exception {
    for (String bits : List.of("256", "512")) {
      MessageDigest digest = MessageDigest.getInstance("SHA-" + bits, provider);
      Operations.SIZES.forEach(
          (size, length) -> {
            byte[] text = randomBytes(length);
            operations.add("sha" + bits + "/" + size, name, i -> digest.digest(text));
          });
    }
  }

  private void addGcm() throws Exception {
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding", provider);
    SecretKeySpec key = new SecretKeySpec(randomBytes(16), "AES");
    ByteBuffer nonce = ByteBuffer.allocate(12);
    Operations.SIZES.forEach(
        (size, length) -> {
          byte[] text = randomBytes(length);
          operations.add(
              "aes-128-gcm/" + size,
              name,
              i -> {
                nonce.putLong(0, nonce.getLong(0) + 1);
                cipher.init(Cipher.ENCRYPT_MODE, key, new GCMParameterSpec(128, nonce.array()));
                return cipher.doFinal(text);
              });
        });
  }

  private List<KeyPair> keys(String algorithm) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm, provider);
    return inputs(i -> generator.generateKeyPair());
  }

  private void addPlain(String curve, String standardName) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", provider);
    generator.initialize(new ECGenParameterSpec(standardName));
    List<KeyPair> keys = inputs(i -> generator.generateKeyPair());
    addAgreement("ecdh/" + curve, "ECDH", keys);
    addSignatures("ecdsa", curve, "SHA256withECDSA", keys);
  }

  private void addAgreement(String operation, String algorithm, List<KeyPair> keys)
      throws Exception {
    KeyAgreement agreement = KeyAgreement.getInstance(algorithm, provider);
    operations.add(
        operation,
        name,
        i -> {
          agreement.init(keys.get(i).getPrivate());
          agreement.doPhase(keys.get(next(i)).getPublic(), true);
          return agreement.generateSecret();
        });
  }

  private void addSignatures(String scheme, String curve, String algorithm, List<KeyPair> keys)
      throws Exception {
    Signature engine = Signature.getInstance(algorithm, provider);
    List<byte[]> messages = Operations.messages();
    Operations.Call<byte[]> sign =
        i -> {
          engine.initSign(keys.get(i).getPrivate());
          engine.update(messages.get(i));
          return engine.sign();
        };
    List<byte[]> signatures = inputs(sign);
    operations.add(scheme + "-sign/" + curve, name, sign);
    operations.add(
        scheme + "-verify/" + curve,
        name,
        i -> {
          engine.initVerify(keys.get(i).getPublic());
          engine.update(messages.get(i));
          return Operations.succeeded(engine.verify(signatures.get(i)));
        });
  }
}
