package example.mote;

import static example.mote.Samples.assertRefused;
import static example.mote.Samples.bytes;
import static example.mote.Samples.random;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PairingTest {
  @Test
  void infinityEqualsItselfThoughItHasNoEncoding() {
    G2Point q = G2Point.generator(Pairings.BN254);
    G2Point infinity = q.add(q.negate());
    assertEquals(Set.of(infinity), Set.of(q.multiply(Scalar.reduce(Curves.BN254, bytes(0)))));
    assertNotEquals(q, infinity);
    assertTrue(Pairing.pair(Point.generator(Curves.BN254), infinity).isOne());
  }

  @Test
  void aProductRefusesAnotherPairingsPointAndEndsOnce() {
    Point p = Point.generator(Curves.BN254);
    G2Point q = G2Point.generator(Pairings.BN254);
    G2Point.Prepared other = G2Point.generator(Pairings.BN254CX).prepare();
    PairingProduct product = Pairings.BN254.startProduct();
    assertRefused(BadKeyException.class, Status.CURVE_MISMATCH, () -> product.add(p, other));
    product.add(p, q.prepare());
    assertEquals(Pairing.pair(p, q), product.finish());
    assertRefused(BadStateException.class, Status.INVALID_STATE, product::finish);
  }

  @Test
  void aSignerThatWasRefusedSpoilsTheAggregate() {
    BlsSecretKey key = BlsSecretKey.generate(random());
    byte[] signature = key.sign(bytes(1));
    for (BlsPublicKey bad : Arrays.asList(null, BlsPublicKey.decode(key.publicKey().encode()))) {
      Bls.Verifier verifier = Bls.startVerifying();
      verifier.add(key.publicKey(), bytes(1));
      assertThrows(MoteException.class, () -> verifier.add(bad, bytes(2)));
      assertThrows(MoteException.class, () -> verifier.verify(signature));
    }
  }
}
