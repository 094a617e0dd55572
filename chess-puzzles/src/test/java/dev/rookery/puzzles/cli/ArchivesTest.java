package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ArchivesTest {
  private static final byte[] GAME = "[White \"Ann\"]\n1. e4 e5 *\n\n".getBytes(UTF_8);
  private static final byte[] BINARY = {1, 2, 3, 4, 5};
  private static final String TWO_GOOD = "2 games: 2 good, 0 bad";

  private static Run check(byte[] input) {
    return Run.withInput(input, "pgn", "-", "--threads", "1");
  }

  private static byte[] compress(String format, byte[] plain) throws Exception {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (OutputStream packed =
        new CompressorStreamFactory().createCompressorOutputStream(format, out)) {
      packed.write(plain);
    }
    return out.toByteArray();
  }

  private static byte[] zip(Map<String, byte[]> members) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (var member : new TreeMap<>(members).entrySet()) {
        zip.putNextEntry(new ZipEntry(member.getKey()));
        zip.write(member.getValue());
      }
    }
    return out.toByteArray();
  }

  /** A member without content is a hard link. */
  private static byte[] tar(Map<String, byte[]> members) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      for (var member : new TreeMap<>(members).entrySet()) {
        byte[] content = member.getValue();
        TarArchiveEntry entry =
            new TarArchiveEntry(
                member.getKey(),
                content.length == 0 ? TarArchiveEntry.LF_LINK : TarArchiveEntry.LF_NORMAL);
        entry.setSize(content.length);
        tar.putArchiveEntry(entry);
        tar.write(content);
        tar.closeArchiveEntry();
      }
    }
    return out.toByteArray();
  }

  private static byte[] twoGames(String format) throws Exception {
    return switch (format) {
      case "zip" -> zip(Map.of("a.pgn", GAME, "b.pgn", GAME));
      case "tar" -> tar(Map.of("a.pgn", GAME, "b.pgn", GAME));
      default -> compress(format, Bytes.concat(GAME, GAME));
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd", "zip", "tar"})
  @Tag("slow")
  void everyCutIsNoticed(String format) throws Exception {
    byte[] archive = twoGames(format);
    check(archive).assertAnswers(TWO_GOOD);
    for (int length = 1; length < archive.length; length += format.equals("tar") ? 73 : 1) {
      assertNotEquals(0, check(Arrays.copyOf(archive, length)).status(), "cut at " + length);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zip"})
  @Tag("slow")
  void aChangedByteIsNoticedUnlessItChangesNoGame(String format) throws Exception {
    byte[] archive = twoGames(format);
    String games = Run.withInput(archive, "pgn", "-", "--write", "-").out();
    for (int at = 0; at < archive.length; at++) {
      byte[] damaged = archive.clone();
      damaged[at] ^= 1;
      Run run = Run.withInput(damaged, "pgn", "-", "--write", "-");
      assertEquals(games, run.status() == 0 ? run.out() : games, "changed at " + at);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz", "zstd", "zip", "tar"})
  void whatFollowsAnArchiveIsReadOrReported(String format) throws Exception {
    byte[] archive = twoGames(format);
    assertNotEquals(0, check(Bytes.concat(archive, GAME)).status());
    Run joined = check(Bytes.concat(archive, archive));
    boolean canBeJoined = !List.of("zip", "tar").contains(format);
    assertEquals(
        canBeJoined ? "4 games: 4 good, 0 bad" : "3 games: 2 good, 1 bad",
        Iterables.getLast(joined.out().lines().toList()));
  }

  @Test
  void aCutBetweenTheMembersOfATarIsNoticed() throws Exception {
    assertEquals(1, check(Arrays.copyOf(twoGames("tar"), 1024)).status());
  }

  @Test
  void zstandardMayStartWithASkippableFrame() throws Exception {
    check(Bytes.concat(new byte[] {0x50, 0x2A, 0x4D, 0x18, 1, 0, 0, 0, 9}, twoGames("zstd")))
        .assertAnswers(TWO_GOOD);
  }

  @Test
  void aGzipExtraFieldMayHoldAnything() throws Exception {
    byte[] plain = twoGames("gz");
    byte[] header = Arrays.copyOf(plain, 10);
    header[3] |= 4;
    byte[] extra = {3, 0, 'a', 'b', 'c'};
    check(Bytes.concat(header, extra, Arrays.copyOfRange(plain, 10, plain.length)))
        .assertAnswers(TWO_GOOD);
  }

  @Test
  void archivesMayBeNestedUpToALimit() throws Exception {
    check(compress("xz", tar(Map.of("a.zip", twoGames("zip"))))).assertAnswers(TWO_GOOD);
    byte[] nested = GAME;
    for (int layer = 0; layer < 5; layer++) {
      nested = compress("gz", nested);
    }
    check(nested).assertRefuses("compressed more than 4 times");
  }

  @Test
  void membersThatCannotHoldGamesAreSkipped() throws Exception {
    Run run =
        check(
            zip(
                Map.of(
                    "a/",
                    new byte[0],
                    "a/1.PGN",
                    GAME,
                    "b.pgn.gz",
                    compress("gz", GAME),
                    "README",
                    "Hello".getBytes(UTF_8),
                    "logo.png",
                    BINARY,
                    "__MACOSX/._1.pgn",
                    BINARY)));
    assertEquals(List.of(0, TWO_GOOD + "\n"), List.of(run.status(), run.out()));
    assertLinesMatch(
        List.of(".*README: skipped: .*", ".*logo.png: skipped: .*"), run.err().lines().toList());
    check(zip(Map.of("a/", new byte[0]))).assertRefuses("no PGN in it");
  }

  @Test
  void aMemberThatMayHideGamesIsABadGame() throws Exception {
    byte[] encrypted = twoGames("zip");
    encrypted[6] |= 1;
    byte[] split = Bytes.concat("PK\7\10".getBytes(UTF_8), twoGames("zip"));
    Map.of(
            "b.pgn",
            "Hello".getBytes(UTF_8),
            "b.7z",
            BINARY,
            "b.zip",
            encrypted,
            "b.z01",
            Arrays.copyOf(split, 40),
            "link.pgn",
            new byte[0])
        .forEach(
            (name, content) -> {
              Run run = check(assertDoesNotThrow(() -> tar(Map.of("a.pgn", GAME, name, content))));
              assertLinesMatch(
                  List.of("standard input.*", "2 games: 1 good, 1 bad"),
                  run.out().lines().toList(),
                  name);
              assertEquals(1, run.status(), name);
            });
  }

  @Test
  void aWrongChecksumKeepsTheTarget(@TempDir Path folder) throws Exception {
    byte[] zip = twoGames("zip");
    zip[Bytes.indexOf(zip, "PK\7\10".getBytes(UTF_8)) + 4]++;
    Path target = Files.writeString(folder.resolve("clean.pgn"), "old");
    Run run = Run.withInput(zip, "pgn", "-", "--write", target.toString());
    assertLinesMatch(
        List.of(".*the checksum of a.pgn is wrong.*", "2 games: 1 good, 1 bad"),
        run.out().lines().toList());
    assertEquals("old", Files.readString(target));
  }
}
