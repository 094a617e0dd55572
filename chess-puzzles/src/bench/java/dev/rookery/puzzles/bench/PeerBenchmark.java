package dev.rookery.puzzles.bench;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import dev.rookery.core.PieceType;
import dev.rookery.core.Rules;
import dev.rookery.notation.Fen;
import dev.rookery.rules.Betza;
import dev.rookery.rules.Perft;
import dev.rookery.rules.RuleSet;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Measures Rookery beside Stockfish, pgn-extract and a bare JVM, in one run. Its arguments are a
 * pattern that picks sections, and a PGN file to repeat.
 */
public final class PeerBenchmark {
  private record Count(String name, String fen, int depth, long nodes) {
    double stockfish() throws Exception {
      return Stopwatch.stockfish(fen, depth, nodes);
    }

    double rookery(String... options) throws Exception {
      List<String> args = new ArrayList<>(List.of("perft", fen, "" + depth));
      args.addAll(List.of(options));
      return Stopwatch.rookery(nodes + "\n", args.toArray(String[]::new));
    }
  }

  private static final Count START =
      new Count("start", RuleSet.standard().initialPosition().toString(), 7, 3195901860L);
  private static final Count KIWIPETE =
      new Count(
          "Kiwipete",
          "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
          6,
          8031647685L);
  private static final Count FIFTH =
      new Count(
          "position 5",
          "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8",
          6,
          3048196529L);
  private static final Count SIXTH =
      new Count(
          "position 6",
          "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10",
          6,
          6923051137L);

  private static final Map<Count, Double> STOCKFISH_SECONDS = new HashMap<>();

  private PeerBenchmark() {}

  public static void main(String[] args) throws Exception {
    Predicate<String> wanted = Pattern.compile(args[0]).asPredicate();
    Stopwatch.rookery("Rookery", "--version");
    ImmutableMap<String, Section> sections =
        ImmutableMap.of(
            "startup",
            PeerBenchmark::startUp,
            "perft",
            PeerBenchmark::perft,
            "solver",
            PeerBenchmark::solver,
            "api",
            PeerBenchmark::api,
            "fairy",
            PeerBenchmark::fairy,
            "variants",
            () -> VariantBenchmark.theSeven(START.nodes / stockfish(START)),
            "samples",
            () -> VariantBenchmark.samples(START.nodes / stockfish(START)),
            "trees",
            TreeAndBookBenchmark::run,
            "pgn",
            () -> pgn(Path.of(args[1])));
    for (var section : Maps.filterKeys(sections, wanted::test).entrySet()) {
      System.out.println("== " + section.getKey());
      section.getValue().run();
    }
  }

  private interface Section {
    void run() throws Exception;
  }

  private static double stockfish(Count count) throws Exception {
    if (!STOCKFISH_SECONDS.containsKey(count)) {
      STOCKFISH_SECONDS.put(count, Stopwatch.median(count::stockfish));
    }
    return STOCKFISH_SECONDS.get(count);
  }

  private static void startUp() throws Exception {
    double[] times =
        Stopwatch.medians(
            15,
            List.of(
                () -> Stopwatch.rookery("true", "check", "D6", "H6"),
                () -> Stopwatch.seconds("", "", Map.of(), List.of("java", "-version"))));
    System.out.printf(
        "check %.3f s, java -version %.3f s: %.1f times%n",
        times[0], times[1], times[0] / times[1]);
  }

  private static void perft() throws Exception {
    for (Count count : List.of(START, KIWIPETE, SIXTH, FIFTH)) {
      double[] times =
          Stopwatch.medians(3, List.of(count::stockfish, () -> count.rookery("--threads", "1")));
      double peer = times[0];
      double ours = times[1];
      STOCKFISH_SECONDS.put(count, peer);
      System.out.printf(
          "%s: %.1f s, Stockfish %.1f s: %.2f times%n", count.name, ours, peer, peer / ours);
      if (count.equals(KIWIPETE)) {
        System.out.printf(
            "two threads: %.2f times one%n",
            ours / Stopwatch.median(() -> count.rookery("--threads", "2")));
      }
    }
    for (List<String> row : rows("chess-rules/src/test/resources/perft.tsv")) {
      if (Long.parseLong(row.get(2)) > 5_000_000) {
        new Count(row.get(3), row.get(0), Integer.parseInt(row.get(1)), Long.parseLong(row.get(2)))
            .rookery();
      }
    }
    System.out.println("the vectors too large for the tests all match");
  }

  private static void api() throws Exception {
    Rules rules = RuleSet.standard();
    double rate =
        Stopwatch.median(
            () -> {
              long started = System.nanoTime();
              long nodes = PublicApi.playEveryLeaf(rules, rules.initialPosition(), 6);
              return nodes / ((System.nanoTime() - started) / 1e9);
            });
    System.out.printf(
        "every leaf played: %.1f million a second, %.2f times Stockfish%n",
        rate / 1e6, rate / (START.nodes / stockfish(START)));
    System.out.printf(
        "bytes for a play: %.0f%n", PublicApi.bytesPerPlay(rules, Fen.parse(KIWIPETE.fen)));
    System.out.printf(
        "a move with its outcome: %.0f ns after 100 plies, %.0f ns after 100,000%n",
        Stopwatch.median(() -> PublicApi.nanosPerMove(100)),
        Stopwatch.median(() -> PublicApi.nanosPerMove(100_000)));
  }

  private static void fairy() throws Exception {
    Map<String, String> starts =
        ImmutableMap.of(
            "A=BN,C=RN", "rncakbnr", "G=gQ", "rnbgkbgr", "C=mRcpR", "rncqkbcr", "H=NN", "rnbqkhhr");
    for (var start : starts.entrySet()) {
      String fen =
          start.getValue()
              + "/pppppppp/8/8/8/8/PPPPPPPP/"
              + Ascii.toUpperCase(start.getValue())
              + " w KQkq - 0 1";
      RuleSet rules = RuleSet.standard();
      for (String piece : Splitter.on(',').split(start.getKey())) {
        PieceType type = PieceType.of(piece.charAt(0), piece);
        rules = rules.with(type, Betza.parse(piece.substring(2))).promotingTo(type);
      }
      Count count =
          new Count(
              start.getKey(),
              fen,
              6,
              Perft.of(rules).withThreads(2).count(Fen.parse(rules, fen), 6));
      double rate =
          count.nodes
              / Stopwatch.median(() -> count.rookery("--threads", "1", "--piece", count.name));
      System.out.printf(
          "%s: %d nodes, %.2f times Stockfish%n",
          count.name, count.nodes, rate / (START.nodes / stockfish(START)));
    }
  }

  private static void solver() throws Exception {
    double total = 0;
    for (List<String> row : rows("chess-puzzles/src/bench/resources/problems-bench.tsv")) {
      List<String> args =
          new ArrayList<>(List.of("solve", row.get(0), row.get(2), "--threads", "1"));
      args.addAll(row.get(1).equals("-") ? List.of() : List.of("--piece", row.get(1)));
      double seconds =
          Stopwatch.median(() -> Stopwatch.rookery(row.get(0) + ": ", args.toArray(String[]::new)));
      System.out.printf("%s, %s: %.2f s%n", row.get(0), row.get(4), seconds);
      total += seconds;
      args.add("--json");
      Stopwatch.rookery(
          "[[\"" + row.get(3).replace(",", "\",\"").replace(" ", "\"],[\"") + "\"]]",
          args.toArray(String[]::new));
    }
    System.out.printf(
        "all eight: %.1f s, %.2f of the baseline's %.1f s%n",
        total, total / stockfish(FIFTH), stockfish(FIFTH));
  }

  private static void pgn(Path sample) throws Exception {
    if (!Files.isRegularFile(sample)) {
      System.out.println("left out: name a file with -Dbench.pgn=FILE");
      return;
    }
    Path file = Files.createTempFile("rookery", ".pgn");
    try {
      repeat(sample, file, 200_000_000);
      List<String> extract = List.of(Stopwatch.peer("pgn-extract"), "-s", "-r", file.toString());
      List<Callable<Double>> rivals =
          List.of(
              () -> Stopwatch.seconds("", "", Map.of(), extract),
              () -> check(file, 1),
              () -> check(file, 2));
      double[] times = Stopwatch.medians(3, rivals);
      double peer = times[0];
      double one = times[1];
      double two = times[2];
      System.out.printf(
          "200 MB: %.2f s, pgn-extract %.2f s: %.2f times; two threads %.2f times one%n",
          one, peer, peer / one, one / two);
      repeat(sample, file, 1_000_000_000);
      times = Stopwatch.medians(1, rivals);
      System.out.printf(
          "1 GB: %.1f s, pgn-extract %.1f s: %.2f times; two threads %.2f times one%n",
          times[1], times[0], times[0] / times[1], times[1] / times[2]);
    } finally {
      Files.delete(file);
    }
  }

  private static double check(Path file, int threads) throws Exception {
    return Stopwatch.seconds(
        " 0 bad",
        "",
        Map.of("JAVA_TOOL_OPTIONS", "-Xmx64m"),
        List.of("./chess", "pgn", file.toString(), "--threads", "" + threads));
  }

  private static void repeat(Path sample, Path file, long size) throws IOException {
    byte[] bytes = Files.readAllBytes(sample);
    try (FileOutputStream out = new FileOutputStream(file.toFile())) {
      for (long written = 0; written < size; written += bytes.length) {
        out.write(bytes);
      }
      out.getFD().sync();
    }
  }

  private static List<List<String>> rows(String file) throws IOException {
    return Files.readAllLines(Path.of(file)).stream()
        .skip(1)
        .map(Splitter.on('\t')::splitToList)
        .toList();
  }
}
