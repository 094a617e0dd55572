package dev.rookery.core;

import static dev.rookery.core.Square.A1;
import static dev.rookery.core.Square.B2;
import static dev.rookery.core.Square.B7;
import static dev.rookery.core.Square.C3;
import static dev.rookery.core.Square.C4;
import static dev.rookery.core.Square.C5;
import static dev.rookery.core.Square.D4;
import static dev.rookery.core.Square.D6;
import static dev.rookery.core.Square.E4;
import static dev.rookery.core.Square.E6;
import static dev.rookery.core.Square.F3;
import static dev.rookery.core.Square.F6;
import static dev.rookery.core.Square.G2;
import static dev.rookery.core.Square.G6;
import static dev.rookery.core.Square.H1;
import static dev.rookery.core.Square.H6;
import static dev.rookery.core.Square.H8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.collect.Sets;
import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import junit.framework.TestCase;
import junit.framework.TestSuite;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SquareSetTest {
  @TestFactory
  Stream<DynamicTest> keepsTheSetContract() {
    return cases(
        SetTestSuiteBuilder.using(new Sample())
            .named("SquareSet")
            .withFeatures(
                CollectionSize.ANY,
                CollectionFeature.KNOWN_ORDER,
                CollectionFeature.ALLOWS_NULL_QUERIES)
            .createTestSuite());
  }

  @Property(seed = "1")
  void algebraAgreesWithPlainSets(
      @ForAll Set<Square> one, @ForAll Set<Square> other, @ForAll Square square) {
    SquareSet left = SquareSet.copyOf(one);
    SquareSet right = SquareSet.copyOf(other);
    assertEquals(Sets.union(one, other), left.union(right));
    assertEquals(Sets.intersection(one, other), left.intersection(right));
    assertEquals(Sets.difference(one, other), left.difference(right));
    assertEquals(List.copyOf(new TreeSet<>(one)), List.copyOf(left));
    assertEquals(one.contains(square), left.contains(square));
    assertEquals(Sets.union(one, Set.of(square)), left.with(square));
    assertEquals(Sets.difference(one, Set.of(square)), left.without(square));
  }

  @Test
  void betweenFollowsLinesOnly() {
    assertEquals(Set.of(B2, C3), SquareSet.between(D4, A1));
    assertEquals(Set.of(Square.H8, Square.I9), SquareSet.between(Square.G7, Square.J10));
    assertEquals(Set.of(G2), SquareSet.between(H1, F3));
    assertEquals(Set.of(E6, F6, G6), SquareSet.between(D6, H6));
    assertEquals(Set.of(C4), SquareSet.between(C5, C3));
    assertEquals(Set.of(), SquareSet.between(A1, C5));
    assertEquals(Set.of(), SquareSet.between(A1, A1));
  }

  @Test
  void refusesEvenAChangeThatWouldDoNothing() {
    Set<Square> empty = SquareSet.of();
    List<Runnable> changes =
        List.of(
            empty::clear,
            () -> empty.remove(A1),
            () -> empty.addAll(Set.of()),
            () -> empty.removeAll(Set.of()),
            () -> empty.retainAll(Set.of()),
            () -> empty.removeIf(square -> true));
    changes.forEach(change -> assertThrows(UnsupportedOperationException.class, change::run));
  }

  private static Stream<DynamicTest> cases(junit.framework.Test test) {
    return test instanceof TestSuite suite
        ? Collections.list(suite.tests()).stream().flatMap(SquareSetTest::cases)
        : Stream.of(dynamicTest(test.toString(), ((TestCase) test)::runBare));
  }

  private static final class Sample implements TestSetGenerator<Square> {
    @Override
    public SampleElements<Square> samples() {
      return new SampleElements<>(E4, A1, H8, B7, G2);
    }

    @Override
    public Set<Square> create(Object... elements) {
      return SquareSet.of(Arrays.copyOf(elements, elements.length, Square[].class));
    }

    @Override
    public Square[] createArray(int length) {
      return new Square[length];
    }

    @Override
    public Iterable<Square> order(List<Square> insertionOrder) {
      return insertionOrder.stream().sorted().toList();
    }
  }
}
