package example.mote.bench;

import static example.mote.bench.Operations.inputs;

import example.mote.Hash;
import example.mote.KeyFile;
import example.mote.Rsa;
import example.mote.RsaPublicKey;
import example.mote.RsaSecretKey;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import org.apache.milagro.amcl.RSA2048.RSA;
import org.apache.milagro.amcl.RSA2048.private_key;
import org.apache.milagro.amcl.RSA2048.public_key;

/** RSA-2048 with PKCS #1 v1.5, by Mote and its peers. The peers also hash the 32 bytes. */
final class RsaOperations {
  private static final String SIGN = "rsa-sign/2048";
  private static final String VERIFY = "rsa-verify/2048";

  private RsaOperations() {}

  static void add(Operations operations) throws Exception {
    if (!operations.wants(SIGN, VERIFY)) {
      return;
    }
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    KeyPair pair = generator.generateKeyPair();
    addMote(operations, KeyFile.readRsaSecretKey(pair.getPrivate().getEncoded()));
    JcaPeers.addRsa(operations, pair);
    addMilagro(operations);
  }

  private static void addMote(Operations operations, RsaSecretKey key) throws Exception {
    RsaPublicKey publicKey = key.publicKey();
    var digests = Operations.messages();
    Operations.Call<byte[]> sign = i -> Rsa.signPkcs1Digest(key, Hash.SHA256, digests.get(i));
    var signatures = inputs(sign);
    operations.add(SIGN, "mote", sign);
    operations.add(
        VERIFY,
        "mote",
        i -> {
          Rsa.verifyPkcs1Digest(publicKey, Hash.SHA256, digests.get(i), signatures.get(i));
          return true;
        });
  }

  private static void addMilagro(Operations operations) throws Exception {
    // The lengths are in units of 1024 bits.
    private_key key = new private_key(1);
    public_key publicKey = new public_key(2);
    RSA.KEY_PAIR(MilagroPeer.random(), 65537, key, publicKey);
    var messages = Operations.messages();
    Operations.Call<byte[]> padded =
        i -> {
          byte[] block = new byte[RSA.RFS];
          Operations.succeeded(RSA.PKCS15(RSA.SHA256, messages.get(i), block));
          return block;
        };
    Operations.Call<byte[]> sign =
        i -> {
          byte[] signature = new byte[RSA.RFS];
          RSA.DECRYPT(key, padded.on(i), signature);
          return signature;
        };
    var signatures = inputs(sign);
    operations.add(SIGN, "milagro", sign);
    operations.add(
        VERIFY,
        "milagro",
        i -> {
          byte[] block = new byte[RSA.RFS];
          RSA.ENCRYPT(publicKey, signatures.get(i), block);
          return Operations.succeeded(Arrays.equals(block, padded.on(i)));
        });
  }
}
