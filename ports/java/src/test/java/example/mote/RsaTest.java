package example.mote;

import static example.mote.Samples.assertRefused;
import static example.mote.Samples.bytes;
import static example.mote.Samples.random;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RsaTest {
  static final KeyPair JDK_KEYS = generate();

  private static KeyPair generate() {
    try {
      KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
      generator.initialize(2048, random());
      return generator.generateKeyPair();
    } catch (GeneralSecurityException e) {
      throw new AssertionError(e);
    }
  }

  @Test
  void theJdkAcceptsSignaturesOfDigests() throws Exception {
    RsaSecretKey key = KeyFile.readRsaSecretKey(JDK_KEYS.getPrivate().getEncoded());
    RsaPublicKey publicKey = KeyFile.readRsaPublicKey(JDK_KEYS.getPublic().getEncoded());
    assertEquals(publicKey, key.publicKey());
    byte[] digest = Hash.SHA256.digest(bytes(50));
    byte[] pkcs1 = Rsa.signPkcs1Digest(key, Hash.SHA256, digest);
    byte[] pss = Rsa.signPssDigest(key, Hash.SHA256, digest, random());
    Rsa.verifyPkcs1Digest(publicKey, Hash.SHA256, digest, pkcs1);
    Rsa.verifyPssDigest(publicKey, Hash.SHA256, 32, digest, pss);

    Signature pssEngine = Signature.getInstance("RSASSA-PSS");
    pssEngine.setParameter(
        new PSSParameterSpec("SHA-256", "MGF1", MGF1ParameterSpec.SHA256, 32, 1));
    for (var each :
        Map.of(Signature.getInstance("SHA256withRSA"), pkcs1, pssEngine, pss).entrySet()) {
      each.getKey().initVerify(JDK_KEYS.getPublic());
      each.getKey().update(bytes(50));
      assertTrue(each.getKey().verify(each.getValue()));
    }
    key.close();
    assertRefused(BadStateException.class, Status.INVALID_STATE, key::encode);
  }
}
