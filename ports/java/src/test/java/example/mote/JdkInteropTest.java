package example.mote;

import static example.mote.Samples.bytes;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.X509EncodedKeySpec;
import javax.crypto.KeyAgreement;
import org.junit.jupiter.api.Test;

class JdkInteropTest {
  @Test
  void ecdsaKeysAndSignaturesPassBothWays() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC");
    generator.initialize(new ECGenParameterSpec("secp256r1"), Samples.random());
    KeyPair pair = generator.generateKeyPair();
    EcSecretKey key = KeyFile.readEcSecretKey(Curves.P256, pair.getPrivate().getEncoded());
    assertArrayEquals(pair.getPublic().getEncoded(), KeyFile.write(key.publicKey(), KeyFormat.DER));

    Signature jdk = Signature.getInstance("SHA256withECDSA");
    jdk.initVerify(pair.getPublic());
    jdk.update(bytes(40));
    assertTrue(jdk.verify(Ecdsa.toDer(Ecdsa.sign(key, Hash.SHA256, bytes(40)))));
    jdk.initSign(pair.getPrivate(), Samples.random());
    jdk.update(bytes(40));
    Ecdsa.verify(key.publicKey(), Hash.SHA256, bytes(40), Ecdsa.fromDer(Curves.P256, jdk.sign()));
  }

  @Test
  void x25519Agrees() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("X25519");
    generator.initialize(255, Samples.random());
    KeyPair pair = generator.generateKeyPair();
    XdhSecretKey key = XdhSecretKey.decode(Curves.CURVE25519, bytes(32));
    X509EncodedKeySpec file = new X509EncodedKeySpec(KeyFile.write(key.publicKey(), KeyFormat.DER));

    KeyAgreement jdk = KeyAgreement.getInstance("X25519");
    jdk.init(pair.getPrivate());
    jdk.doPhase(KeyFactory.getInstance("X25519").generatePublic(file), true);
    XdhPublicKey peer = KeyFile.readXdhPublicKey(Curves.CURVE25519, pair.getPublic().getEncoded());
    assertArrayEquals(jdk.generateSecret(), key.agree(peer));
  }
}
