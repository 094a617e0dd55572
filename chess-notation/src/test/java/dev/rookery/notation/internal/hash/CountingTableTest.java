package dev.rookery.notation.internal.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.primitives.UnsignedLongs;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountingTableTest {
  @Test
  void countsAsAMultisetDoesAndListsItsGroupsInOrder() {
    Random random = new Random(1);
    long[] firsts = random.longs(10_000).toArray();
    CountingTable table = new CountingTable(8);
    Multiset<List<Long>> expected = HashMultiset.create();
    for (int i = 0; i < 60_000; i++) {
      List<Long> key = List.of(firsts[random.nextInt(firsts.length)], random.nextInt(3) * 256L);
      assertEquals(expected.add(key, 1) == 0, table.add(key.get(0), key.get(1)));
    }
    Multiset<List<Long>> found = HashMultiset.create();
    long earlier = 0;
    for (Stream<CountingTable.Entry> group : table.groups()) {
      long highest = earlier;
      for (CountingTable.Entry entry : group.toList()) {
        assertTrue(Long.compareUnsigned(entry.first(), earlier) > 0);
        highest = UnsignedLongs.max(highest, entry.first());
        found.add(List.of(entry.first(), entry.second()), (int) entry.count());
      }
      earlier = highest;
    }
    assertEquals(expected, found);
  }
}
