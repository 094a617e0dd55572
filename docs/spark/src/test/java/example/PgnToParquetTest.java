package example;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import dev.rookery.core.Game;
import dev.rookery.notation.San;
import dev.rookery.notation.pgn.GameFilter;
import dev.rookery.notation.pgn.PgnEntry;
import dev.rookery.notation.pgn.PgnGame;
import dev.rookery.notation.pgn.PgnReader;
import dev.rookery.notation.pgn.PgnWriter;
import dev.rookery.rules.RuleSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnToParquetTest {
  private static final String CONDITION = "Round>=10";
  private static SparkSession spark;

  @TempDir Path folder;

  @BeforeAll
  static void start() {
    spark =
        SparkSession.builder()
            .master("local[2]")
            .config("spark.ui.enabled", false)
            .config("spark.log.level", "WARN")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.sql.shuffle.partitions", 2)
            .getOrCreate();
  }

  @AfterAll
  static void stop() {
    spark.close();
  }

  /** Returns random games, of which every seventh has an illegal move. */
  private static byte[] games(String lineEnd) {
    Random random = new Random(1);
    StringBuilder text = new StringBuilder();
    for (int round = 1; round <= 60; round++) {
      Game game = Game.of(RuleSet.standard());
      while (game.plies() < 5 + round && game.outcome().isEmpty()) {
        game = game.play(game.legalMoves().get(random.nextInt(game.legalMoves().size())));
      }
      String written =
          PgnWriter.format(PgnGame.of(game).withTag("White", "Réti").withTag("Round", "" + round));
      text.append(round % 7 == 0 ? written.replace(" 2. ", " 2. Ke5 ") : written);
    }
    return text.toString().replace("\n", lineEnd).getBytes(UTF_8);
  }

  /**
   * Reads the whole file with one reader. Each game starts at an Event tag, which gives its offset.
   */
  private List<String> expected(byte[] games) throws IOException {
    List<Integer> offsets = new ArrayList<>();
    String text = new String(games, ISO_8859_1);
    for (int at = 0; at >= 0; at = text.indexOf("[Event ", at + 1)) {
      offsets.add(at);
    }
    try (PgnReader reader =
        PgnReader.of(Files.write(folder.resolve("whole"), games), SplitReader.OPTIONS)) {
      return reader.select(GameFilter.tag(CONDITION)).stream()
          .map(entry -> offsets.get((int) entry.number() - 1) + " " + describe(entry))
          .sorted()
          .toList();
    }
  }

  private static String describe(PgnEntry entry) {
    return entry instanceof PgnEntry.Parsed good
        ? good.game().tags().get("White") + " " + San.formatMoves(good.game().toGame())
        : ((PgnEntry.Failed) entry).message();
  }

  private List<String> run(Path input, int splitBytes) {
    spark
        .sparkContext()
        .hadoopConfiguration()
        .setInt("mapreduce.input.fileinputformat.split.maxsize", splitBytes);
    PgnToParquet.run(spark, input.toString(), folder + "/out", List.of(CONDITION));
    return spark
        .read()
        .parquet(folder + "/out/games")
        .selectExpr("concat_ws(' ', offset, tags.White, moves)")
        .union(
            spark
                .read()
                .parquet(folder + "/out/errors")
                .selectExpr("concat_ws(' ', offset, message)"))
        .collectAsList()
        .stream()
        .map(row -> row.getString(0))
        .sorted()
        .toList();
  }

  /** A positive shift ends the first split inside the delimiter before the twentieth game. */
  @ParameterizedTest
  @CsvSource({"false, -200", "true, -200", "false, 0", "true, 0", "true, 4", "false, 8"})
  void aGameThatStraddlesASplitIsReadOnce(boolean isCrLf, int shift) throws IOException {
    byte[] games = games(isCrLf ? "\r\n" : "\n");
    String text = new String(games, ISO_8859_1);
    int splitBytes = text.lastIndexOf(SplitText.DELIMITER, text.indexOf("[Round \"20\"]")) + shift;
    assertEquals(expected(games), run(Files.write(folder.resolve("games.pgn"), games), splitBytes));
    try (var parts = Files.list(folder.resolve("out/games"))) {
      assertTrue(parts.filter(part -> part.toString().endsWith(".parquet")).count() > 2);
    }
  }

  @ParameterizedTest
  @CsvSource({"gz", "bz2", "zst"})
  void readsCompressedFiles(String extension) throws IOException {
    byte[] games = games("\n");
    Path input = folder.resolve("games.pgn." + extension);
    try (OutputStream file = Files.newOutputStream(input);
        OutputStream out =
            extension.equals("gz")
                ? new GZIPOutputStream(file)
                : extension.equals("bz2") ? new BZip2CompressorOutputStream(file) : file) {
      out.write(extension.equals("zst") ? Zstd.compress(games) : games);
    }
    assertEquals(expected(games), run(input, 1000));
  }

  @Test
  void aDamagedFileIsAnErrorAndDoesNotFailTheJob() throws IOException {
    Path input = Files.createDirectory(folder.resolve("in"));
    byte[] packed = Zstd.compress(games("\n"));
    Files.write(input.resolve("cut.pgn.zst"), Arrays.copyOf(packed, packed.length / 2));
    Files.write(input.resolve("false.pgn.gz"), packed);
    Files.write(input.resolve("letter.pgn"), "Dear club,".getBytes(UTF_8));
    Files.write(
        input.resolve("old.pgn"),
        "[Event \"a\"]\n*\n[Event \"b\"]\n[White \"Réti\"]\n*\n".getBytes(ISO_8859_1));
    run(input, 1 << 20);
    List<Row> errors =
        spark
            .read()
            .parquet(folder + "/out/errors")
            .selectExpr("substring_index(file, '/', -1) AS name", "kind", "offset", "line")
            .orderBy("name")
            .collectAsList();
    assertEquals(
        "[[cut.pgn.zst,BROKEN_INPUT,0,1], [false.pgn.gz,BROKEN_INPUT,0,1], [letter.pgn,NOT_TEXT,0,1], [old.pgn,INVALID_BYTES,14,2]]",
        errors.toString());
  }
}
