package dev.rookery.puzzles.internal.search;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import dev.rookery.core.Counts;
import dev.rookery.core.Part;
import dev.rookery.core.Position;
import dev.rookery.notation.Fen;
import dev.rookery.rules.RuleSet;
import dev.rookery.rules.variants.Variants;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionTableTest {
  private static final List<Position> DIFFERENT =
      Stream.of("w Kq d6", "b Kq d6", "w K d6", "w q d6", "w Kq -", "w Kq e6")
          .flatMap(
              rest ->
                  Stream.of("P", "N", "B", "R", "Q", "q", "1")
                      .map(piece -> Fen.parse("r3k3/8/8/2PppP2/8/" + piece + "7/8/4K2R " + rest)))
          .toList();

  @Test
  void keysTellApartAllThatMattersAndIgnoreTheClocks() {
    PositionTable table = new PositionTable(RuleSet.standard(), 1 << 20);
    assertEquals(
        2L * DIFFERENT.size(),
        DIFFERENT.stream()
            .flatMap(position -> Stream.of(table.key(position, 0), table.key(position, 255)))
            .map(Arrays::toString)
            .distinct()
            .count());
    assertArrayEquals(
        table.key(DIFFERENT.get(0), 1),
        table.key(DIFFERENT.get(0).toBuilder().halfmoveClock(9).build(), 1));
  }

  @ParameterizedTest
  @CsvSource({"16384,100,300", "16000000,9400,10752"})
  void holdsWhatFitsAndNeverAnswersWrongly(long bytes, int atLeast, int atMost) {
    PositionTable table = new PositionTable(RuleSet.standard(), bytes);
    List<long[]> keys =
        DIFFERENT.stream()
            .flatMap(position -> IntStream.range(0, 256).mapToObj(tag -> table.key(position, tag)))
            .toList();
    IntStream.range(0, keys.size()).forEach(i -> table.put(keys.get(i), i, 1 + i % 3));
    int held = 0;
    for (int i = 0; i < keys.size(); i++) {
      long value = table.get(keys.get(i));
      assertTrue(value == i || value == PositionTable.ABSENT);
      held += value == i ? 1 : 0;
    }
    assertTrue(held >= atLeast && held <= atMost, "held " + held);
  }

  @Test
  void growsFarPastItsFirstSizeAndKeepsWhatItHeld() {
    PositionTable table = new PositionTable(RuleSet.standard(), 16_000_000);
    List<long[]> keys =
        IntStream.range(0, 50_000).mapToObj(i -> new long[] {i, 1, 2, 3, 4}).toList();
    keys.forEach(key -> table.put(key, key[0], 1));
    long held = keys.stream().filter(key -> table.get(key) == key[0]).count();
    assertTrue(held > 42_000, "held " + held);
  }

  @Test
  void underAChangeKeysTellApartPartsAndClocksUntilThereAreTooMany() {
    RuleSet rules = RuleSet.standard().with(Variants.THREE_CHECK);
    PositionTable table = new PositionTable(rules, 1 << 14);
    Position start = rules.initialPosition();
    List<long[]> keys =
        Stream.concat(
                Stream.of(
                    start.toBuilder().halfmoveClock(1).build(),
                    start.toBuilder().fullmoveNumber(2).build()),
                IntStream.range(3, 12)
                    .mapToObj(checks -> start.with(Part.CHECKS_LEFT, Counts.of(checks, 3))))
            .map(position -> table.key(position, 0))
            .toList();
    IntStream.range(0, keys.size()).forEach(i -> table.put(keys.get(i), i, 1));
    assertEquals(
        List.of(0L, 1L, 2L, 3L, 4L, 5L, 6L, 7L, 8L, 9L, PositionTable.ABSENT),
        Lists.transform(keys, table::get));
  }
}
