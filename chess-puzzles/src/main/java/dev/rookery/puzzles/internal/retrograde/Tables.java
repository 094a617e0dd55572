package dev.rookery.puzzles.internal.retrograde;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.rookery.core.BoardSize;
import dev.rookery.core.Color;
import dev.rookery.core.Symmetry;
import dev.rookery.rules.RuleChange;
import dev.rookery.rules.RuleSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.DoubleConsumer;

/** The tables that have been computed under one rule set. This class is not thread-safe. */
public final class Tables {
  private static final long MEGABYTE = 1 << 20;

  /** The collector cannot fill the whole heap with large arrays. */
  private static final double HEAP_MARGIN = 1.25;

  /** While its table is computed, an entry needs two bytes and two bits besides its final byte. */
  private static final double WORKING_BYTES = 2.25;

  private final RuleSet rules;
  private final BoardSize size;
  private final Map<Material, TableView> finished = new HashMap<>();

  public Tables(RuleSet rules) {
    this.size = rules.initialPosition().size();
    checkArgument(!size.isLarge(), "an endgame table needs a board of at most 8x8, not %s", size);
    checkArgument(
        rules.changes().isEmpty(),
        "an endgame table cannot handle rule changes, and these rules have %s",
        rules.changes().stream().map(RuleChange::name).collect(joining(", ")));
    checkArgument(
        !rules.hasSpareRoyals(Color.WHITE) && !rules.hasSpareRoyals(Color.BLACK),
        "an endgame table cannot handle spare royal pieces");
    this.rules = rules;
  }

  /** Computes a material's table and the tables that it leads to, unless they already exist. */
  public TableLookup compute(Material material, int threads, DoubleConsumer progress) {
    Map<Material, TableView> views = new HashMap<>(finished);
    List<Table> missing = new ArrayList<>();
    plan(material, views, missing);
    TableLookup lookup = new TableLookup(rules, ImmutableMap.copyOf(views));
    double total = missing.stream().mapToDouble(table -> table.indexing.size()).sum();
    int largest = missing.stream().mapToInt(table -> table.indexing.size()).max().orElse(0);
    checkHeap(material, total + WORKING_BYTES * largest);
    ExecutorService pool =
        Executors.newFixedThreadPool(threads, new ThreadFactoryBuilder().setDaemon(true).build());
    try {
      double done = 0;
      for (Table table : missing) {
        double before = done;
        new RetrogradeAnalysis(table, lookup, pool, threads)
            .run(share -> progress.accept((before + share * table.indexing.size()) / total));
        finished.putAll(Maps.filterValues(views, view -> view.table == table));
        done += table.indexing.size();
      }
    } finally {
      pool.shutdownNow();
    }
    progress.accept(1);
    return lookup;
  }

  /**
   * Adds a material's table to the list, after the tables that it depends on. If a symmetry allows,
   * the same table also serves the material with the colours swapped.
   */
  private void plan(Material material, Map<Material, TableView> views, List<Table> missing) {
    if (views.containsKey(material)) {
      return;
    }
    RuleSet relevant = material.relevantRules(rules);
    for (Conversion conversion : Conversion.allOf(rules, material)) {
      plan(Material.of(rules, conversion.pieces()), views, missing);
    }
    Table table = new Table(relevant, material);
    missing.add(table);
    views.put(material, new TableView(table, material.pieces(), null, size));
    Material swapped = material.withColorsSwapped(rules);
    for (Symmetry swap : ProvedSymmetries.of(relevant, /* swapsColors= */ true)) {
      views.putIfAbsent(swapped, new TableView(table, swapped.pieces(), swap, size));
    }
  }

  private static void checkHeap(Material material, double bytes) {
    double needed = bytes * HEAP_MARGIN;
    if (needed > freeHeap()) {
      System.gc(); // What is in use may be mostly garbage.
    }
    checkArgument(
        needed <= freeHeap(),
        "%s needs %s MB of free heap, but there are only %s MB; give Java a larger heap",
        material,
        (long) Math.ceil(needed / MEGABYTE),
        freeHeap() / MEGABYTE);
  }

  private static long freeHeap() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }
}
