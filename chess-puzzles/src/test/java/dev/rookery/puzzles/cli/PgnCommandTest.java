package dev.rookery.puzzles.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.github.luben.zstd.Zstd;
import com.google.common.collect.Iterables;
import com.google.common.primitives.Bytes;
import com.google.gson.JsonObject;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.compressors.CompressorException;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnCommandTest {
  private static final String GOOD =
      "[White \"É\u009b\"]\n1. e4 d5 2. exd5 Qxd5 3. Nc3 Qe5+ 1-0\n\n";
  private static final String BAD = "[White \"B\"]\n1. e5 *\n\n";

  @TempDir Path folder;

  private String file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text).toString();
  }

  @Test
  void listsBadGamesThenASummary() {
    assertEquals(
        new Run(
            1,
            "standard input: game 2, line 5, column 4: 'e5': illegal move: the pawn on e2 cannot move to e5\n3 games: 2 good, 1 bad\n",
            "chess: standard input: game 3, line 7, column 6: the game has no result marker, and may be cut short; taking *\n"),
        Run.withInput(GOOD + BAD + "1. d4", "pgn", "-"));
    Run.withInput(GOOD, "pgn", "-").assertAnswers("1 game: 1 good, 0 bad");
  }

  @Test
  void describesEachGameInJson() {
    String out = Run.withInput(GOOD + BAD, "pgn", "-", "--json", "--value", "P=2").out();
    List<JsonObject> games = out.lines().map(Run::parse).toList();
    assertEquals(
        Run.parse(
            "{file:'standard input',game:1,tags:{White:'É\u009b'},plies:6,result:'1-0',check:true,lost:{white:2,black:2},"
                + "fen:'rnb1kbnr/ppp1pppp/8/4q3/8/2N5/PPPP1PPP/R1BQKBNR w KQkq - 2 4'}"),
        games.get(0));
    assertEquals(
        Run.parse(
            "{line:5,column:4,found:e5,message:'illegal move: the pawn on e2 cannot move to e5'}"),
        games.get(1).get("error"));
    assertEquals(2, games.size());
    assertFalse(out.contains("\u009b"));
  }

  @Test
  void takesLimitsAndRefusesBadOptions() {
    Run.of("pgn", "-", "--min-plies", "many").assertRefuses("a number of plies");
    assertTrue(
        Run.withInput(GOOD, "pgn", "-", "--limit", "game-bytes=9")
            .out()
            .contains("over the limit of 9 bytes"));
    Run.of("pgn", "-", "--limit", "moves=1").assertRefuses("no limit called 'moves'");
    Run.withInput("BZh91AY", "pgn", "-").assertRefuses("damaged before its first game");
    Run.of("pgn", "-", "--write", "-", "--strip", "moves").assertRefuses("--strip takes");
    Run.of("pgn", "-", "--write", "clean.pgn.GZ").assertRefuses("does not compress");
    Run.of("pgn", "-", "--value", "a=1").assertRefuses("'a'");
    Run.of("pgn", "-", "--json", "--write", "-").assertRefuses("both need standard output");
    Run.withInput("\u0089PNG\r\n\u001a\n\0\0\0", "pgn", "-").assertRefuses("binary data");
  }

  private static byte[] compress(String format, byte[] plain) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    int half = plain.length / 2;
    for (byte[] part :
        List.of(Arrays.copyOf(plain, half), Arrays.copyOfRange(plain, half, plain.length))) {
      if (!format.equals("zst") && !format.equals("zip")) {
        try (OutputStream packed =
            new CompressorStreamFactory().createCompressorOutputStream(format, out)) {
          packed.write(part);
        } catch (CompressorException e) {
          throw new IOException(e);
        }
      } else {
        out.write(Zstd.compress(part));
      }
    }
    return format.equals("zip") ? zip(Map.of("games.pgn", plain)) : out.toByteArray();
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

  @ParameterizedTest
  @ValueSource(strings = {"gz", "zst", "zip", "bzip2", "xz"})
  void readsArchivesAndNoticesEveryCut(String format) throws IOException {
    byte[] archive = compress(format, GOOD.repeat(40).getBytes(UTF_8));
    Run.withInput(archive, "pgn", "-").assertAnswers("40 games: 40 good, 0 bad");
    int quietCuts = 0;
    for (int length = 6; length < archive.length; length++) {
      quietCuts +=
          Run.withInput(Arrays.copyOf(archive, length), "pgn", "-", "--threads", "1").status() == 0
              ? 1
              : 0;
    }
    // A cut exactly between two compressed members leaves a whole, shorter archive.
    assertEquals(format.equals("zip") ? 0 : 1, quietCuts);
    Run cut = Run.withInput(Arrays.copyOf(archive, archive.length - 5), "pgn", "-");
    assertTrue(
        cut.out().matches("(?s).*(cut short|damaged).*games: \\d+ good, 1 bad\n"), cut.out());
  }

  @Test
  void aTinyArchiveThatIsCutKeepsItsGames() throws IOException {
    byte[] archive = compress("gz", GOOD.repeat(2).getBytes(UTF_8));
    String out = Run.withInput(Arrays.copyOf(archive, archive.length - 3), "pgn", "-").out();
    assertTrue(out.endsWith("2 good, 1 bad\n"), out);
  }

  @Test
  void readsEveryGameFileInAZip() throws IOException {
    byte[] good = GOOD.getBytes(UTF_8);
    Run run =
        Run.withInput(
            zip(
                Map.of(
                    "a/",
                    new byte[0],
                    "a/1.PGN",
                    good,
                    "b.pgn.gz",
                    compress("gz", good),
                    "README",
                    "Hello".getBytes(UTF_8),
                    "__MACOSX/._1.pgn",
                    new byte[9])),
            "pgn",
            "-");
    assertEquals(
        new Run(
            0,
            "2 games: 2 good, 0 bad\n",
            "chess: standard input:README: skipped: this text has no PGN game in it\n"),
        run);
    Run.withInput(zip(Map.of("a/", new byte[0])), "pgn", "-").assertRefuses("no PGN in it");
    byte[] nested = good;
    for (int layer = 0; layer < 5; layer++) {
      nested = compress("gz", nested);
    }
    Run.withInput(nested, "pgn", "-").assertRefuses("compressed more than 4 times");
  }

  @Test
  void readsZipsThatWereJoinedOrPadded() throws IOException {
    byte[] one = zip(Map.of("1.pgn", GOOD.getBytes(UTF_8)));
    byte[] commented = Bytes.concat(Arrays.copyOf(one, one.length - 2), "\2\0hi".getBytes(UTF_8));
    Run.withInput(
            Bytes.concat(commented, zip(Map.of()), " \n".getBytes(UTF_8), one, new byte[99]),
            "pgn",
            "-")
        .assertAnswers("2 games: 2 good, 0 bad");
    assertOneGoodGameAfter(
        "standard input: .*may be missing.*between its members.*unzip -p.*",
        Bytes.concat(one, GOOD.getBytes(UTF_8), one));
    Run.withInput(zip(Map.of()), "pgn", "-").assertRefuses("no PGN in it");
  }

  private static void assertOneGoodGameAfter(String errorPattern, byte[] archive) {
    Run run = Run.withInput(archive, "pgn", "-");
    assertEquals(List.of(1, ""), List.of(run.status(), run.err()));
    assertTrue(run.out().matches(errorPattern + "\n2 games: 1 good, 1 bad\n"), run.out());
  }

  @Test
  void aZipMemberThatIsNotPgnCostsOnlyItself() throws IOException {
    byte[] binary = {1, 2, 3, 4, 5};
    assertOneGoodGameAfter(
        "standard input:a.pgn: .*binary data.*",
        zip(Map.of("a.pgn", binary, "b.pgn", GOOD.getBytes(UTF_8))));
    Run.withInput(zip(Map.of("a.pgn", binary)), "pgn", "-")
        .assertRefuses("input: standard input:a.pgn: this is binary");
    Run.withInput(binary, "pgn", "-").assertRefuses("read standard input: this is binary");
    Run packed =
        Run.withInput(
            zip(Map.of("a.bz2", "BZh9".getBytes(UTF_8), "b.pgn", GOOD.getBytes(UTF_8))),
            "pgn",
            "-");
    assertTrue(
        packed.out().matches("standard input:a.bz2: the archive is .*\n2 games: 1 good, 1 bad\n"),
        packed.out());
  }

  @Test
  void aZipThatJavaCannotStreamIsNotJustCalledDamaged() throws IOException {
    byte[] encrypted = zip(Map.of("a.pgn", GOOD.getBytes(UTF_8)));
    byte[] wrongSum = encrypted.clone();
    encrypted[6] |= 1;
    Run.withInput(encrypted, "pgn", "-")
        .assertRefuses("(encrypted ZIP entry not supported; if the zip is intact");
    wrongSum[Bytes.indexOf(wrongSum, "PK\7\10".getBytes(UTF_8)) + 4]++;
    String out = Run.withInput(wrongSum, "pgn", "-").out();
    assertTrue(out.matches(".*invalid entry CRC.*unzip -p.*\n2 games: 1 good, 1 bad\n"), out);
  }

  @Test
  void namesWhatItCannotUnpack() throws IOException {
    Run.withInput(new byte[] {'7', 'z', (byte) 0xBC, (byte) 0xAF, 0x27, 0x1C}, "pgn", "-")
        .assertRefuses("7z cannot be read as a stream");
    byte[] nested = GOOD.getBytes(UTF_8);
    for (int layer = 0; layer < 5; layer++) {
      nested = compress("zip", nested);
    }
    Run.withInput(nested, "pgn", "-").assertRefuses("compressed more than 4 times");
  }

  @Test
  void eachSideLosesItsOwnPieces() {
    assertEquals(
        Run.parse("{white:0,black:1}"),
        Run.withInput("e4 d5 exd5 *", "pgn", "-", "--json").json().get("lost"));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aReplacedFileKeepsItsPermissions() throws IOException {
    Path target = Path.of(file("clean.pgn", "old"));
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(target, permissions);
    Run.withInput("e4! {best} *", "pgn", "-", "--write", target.toString());
    assertEquals(permissions, Files.getPosixFilePermissions(target));
    assertTrue(Files.readString(target).endsWith("1. e4 $1 {best} *\n\n"));
  }

  @Test
  void writesTheGoodGames() throws IOException {
    String target = file("clean.pgn", "old");
    assertEquals(1, Run.of("pgn", file("in.pgn", GOOD + BAD + GOOD), "--write", target).status());
    Run.of("pgn", target).assertAnswers("2 games: 2 good, 0 bad");
    assertEquals(
        new Run(0, Files.readString(Path.of(target)), "chess: 2 games: 2 good, 0 bad\n"),
        Run.of("pgn", target, "--write", "-"));
  }

  @Test
  void neverDamagesAFile() throws IOException {
    String input = file("in.pgn", GOOD + BAD);
    String target = file("clean.pgn", "old");
    Run.of("pgn", input, "--write", folder.resolve("./in.pgn").toString())
        .assertRefuses("also being read");
    Run.of("pgn", file("good.pgn", GOOD), "missing.pgn", "--write", target)
        .assertRefuses("cannot read missing.pgn");
    Run.of("pgn", input, "--write", folder.resolve("no/such").toString())
        .assertRefuses("cannot write");
    assertEquals(
        List.of(GOOD + BAD, "old"),
        List.of(Files.readString(Path.of(input)), Files.readString(Path.of(target))));
    assertEquals(Set.of("in.pgn", "good.pgn", "clean.pgn"), Set.of(folder.toFile().list()));
  }

  @Test
  void readsATarAndNoticesACutBetweenItsMembers() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    byte[] good = GOOD.getBytes(UTF_8);
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out)) {
      for (String name : List.of("a.pgn", "b.pgn")) {
        TarArchiveEntry entry = new TarArchiveEntry(name);
        entry.setSize(good.length);
        tar.putArchiveEntry(entry);
        tar.write(good);
        tar.closeArchiveEntry();
      }
    }
    Run.withInput(compress("xz", out.toByteArray()), "pgn", "-")
        .assertAnswers("2 games: 2 good, 0 bad");
    assertTrue(
        Run.withInput(Arrays.copyOf(out.toByteArray(), 1024), "pgn", "-")
            .out()
            .endsWith("1 good, 1 bad\n"));
    assertEquals(1, Run.withInput(Bytes.concat(out.toByteArray(), good), "pgn", "-").status());
  }

  @Test
  void zerosAreHarmlessOnlyAfterTheLastGzipMember() throws IOException {
    byte[] gzip = compress("gz", GOOD.getBytes(UTF_8));
    byte[] padded = Bytes.concat(gzip, new byte[70_000]);
    Run.withInput(padded, "pgn", "-").assertAnswers("1 game: 1 good, 0 bad");
    assertEquals(1, Run.withInput(Bytes.concat(padded, gzip), "pgn", "-").status());
    assertThrows(
        IOException.class,
        () ->
            new CompressorStreamFactory(true)
                .createCompressorInputStream("gz", new ByteArrayInputStream(padded))
                .readAllBytes());
  }

  @Test
  void aWrongChecksumKeepsTheTargetThoughTheLibraryWouldMissIt() throws IOException {
    byte[] zip = zip(Map.of("Müller.pgn", GOOD.getBytes(UTF_8)));
    zip[Bytes.indexOf(zip, "PK\7\10".getBytes(UTF_8)) + 4]++;
    String target = file("clean.pgn", "old");
    Run run = Run.withInput(zip, "pgn", "-", "--write", target);
    assertTrue(
        run.out()
            .startsWith(
                "standard input:Müller.pgn: the archive is damaged, so any of its games may be altered"),
        run.out());
    assertEquals("old", Files.readString(Path.of(target)));
    assertTrue(run.err().contains(target + " was left as it is"), run.err());
    try (ZipArchiveInputStream library = new ZipArchiveInputStream(new ByteArrayInputStream(zip))) {
      library.getNextEntry();
      assertEquals(GOOD, new String(library.readAllBytes(), UTF_8));
      assertEquals(null, library.getNextEntry());
    }
  }

  @Test
  void aCutMemberOfAZipCostsOnlyItself() throws IOException {
    byte[] good = GOOD.getBytes(UTF_8);
    Run run =
        Run.withInput(
            zip(
                Map.of(
                    "a.pgn",
                    good,
                    "b.pgn.zst",
                    Arrays.copyOf(Zstd.compress(good), 20),
                    "c.pgn",
                    good)),
            "pgn",
            "-");
    assertTrue(
        run.out().matches("standard input:b.pgn.zst: .*\n3 games: 2 good, 1 bad\n"), run.out());
  }

  @Test
  void anEmptyInputDoesNotEmptyTheTarget() throws IOException {
    String target = file("clean.pgn", "old");
    assertTrue(
        Run.withInput("", "pgn", "-", "--write", target).err().contains("was left as it is"));
    assertEquals("old", Files.readString(Path.of(target)));
  }

  @Test
  void decodesSalvagesAndStrips() {
    Run run =
        Run.withInput(
            "[White \"Таль\"] e4! {x} e5 Ke3 *".getBytes(Charset.forName("KOI8-R")),
            "pgn",
            "-",
            "--encoding",
            "koi8-r",
            "--salvage",
            "--strip",
            "comments,NAGs",
            "--write",
            "/dev/stdout");
    assertTrue(run.out().contains("Таль") && run.out().endsWith("\n1. e4 e5 *\n\n"), run.out());
    assertTrue(run.err().contains("dropped the rest of the game"), run.err());
  }

  @Test
  void aGameIsDescribedAlikeWhetherOrNotItIsAlsoWritten() {
    String games = GOOD + BAD + "e4 -- d4 (c4) *";
    assertEquals(
        Run.withInput(games, "pgn", "-", "--json"),
        Run.withInput(
            games, "pgn", "-", "--json", "--write", folder.resolve("clean.pgn").toString()));
    Run.of("pgn", "-", "--strip", "nags").assertRefuses("--strip needs --write");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsWrittenThroughAndAnEmptyResultReplacesNothing() throws IOException {
    Path target = Path.of(file("clean.pgn", "old"));
    Path link = Files.createSymbolicLink(folder.resolve("link.pgn"), target);
    Run.withInput("e4 *", "pgn", "-", "--write", link.toString());
    assertTrue(Files.isSymbolicLink(link) && Files.readString(target).endsWith("1. e4 *\n\n"));
    Run.withInput("", "pgn", "-", "--write", folder.resolve("new.pgn").toString());
    assertEquals("", Files.readString(folder.resolve("new.pgn")));
  }

  @Test
  void aSelectionNarrowsEveryOutputAndKeepsTheNumbers() throws IOException {
    String games = file("games.pgn", GOOD + BAD + "1. d4 *\n\n" + GOOD);
    assertEquals(
        "4 games: 3 good, 1 bad, 2 selected",
        Iterables.getLast(Run.of("pgn", games, "--player", "é").out().lines().toList()));
    assertEquals(
        List.of(1, 2, 3, 2),
        Run.of("pgn", games, games, "--unique", "--json")
            .out()
            .lines()
            .map(line -> Run.parse(line).get("game").getAsInt())
            .toList());
    String written = Run.of("pgn", games, "--max-plies", "1", "--write", "-").out();
    assertEquals(
        List.of("1. d4 *"), written.lines().filter(line -> line.startsWith("1.")).toList());
    Run.of("pgn", games, "--tag", "Elo>1").assertRefuses("such as ECO=C01");
    Run.of("pgn", games, "--material", "KR").assertRefuses("such as KRvKQ");
    Run.of("pgn", games, "--position", "e4").assertRefuses("a FEN such as");
    Run.of("pgn", games, "--min-plies", "-1").assertRefuses("such as 40");
  }

  @Test
  void everyOutputIsGuardedAlike() throws IOException {
    String book = file("b.bin", "precious");
    Run atomic = Run.withInput("[Variant \"Atomic\"] 1. e4 *", "pgn", "-", "--book", book);
    assertTrue(atomic.err().contains("b.bin was left as it is"), atomic.err());
    Path fresh = folder.resolve("x");
    Run.withInput(GOOD, "pgn", "-", "--write", fresh.toString(), "--book", folder + "/./x")
        .assertRefuses("different files");
    assertFalse(Files.exists(fresh));
    Run.withInput(
            GOOD,
            "pgn",
            "-",
            "--variants",
            file("v.ini", "[a:chess]"),
            "--write",
            folder + "/v.ini")
        .assertRefuses("also being read");
    assertEquals("precious", Files.readString(Path.of(book)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bzip2", "xz"})
  void aCutLosesNoGameThatWasDecompressed(String format) throws IOException {
    byte[] first = compress(format, GOOD.repeat(300).getBytes(UTF_8));
    byte[] cut = Bytes.concat(first, Arrays.copyOf(first, 30));
    for (String threads : List.of("1", "2")) {
      String out = Run.withInput(cut, "pgn", "-", "--threads", threads).out();
      assertTrue(out.endsWith("301 games: 300 good, 1 bad\n"), out);
    }
    Run.withInput(Bytes.concat(first, new byte[512]), "pgn", "-")
        .assertAnswers("300 games: 300 good, 0 bad");
  }

  @Test
  void aGzipExtraFieldMayHoldAnything() throws IOException {
    byte[] plain = compress("gz", GOOD.getBytes(UTF_8));
    byte[] header = Arrays.copyOf(plain, 10);
    header[3] |= 4;
    byte[] extra = {3, 0, 'a', 'b', 'c'};
    Run.withInput(
            Bytes.concat(header, extra, Arrays.copyOfRange(plain, 10, plain.length)), "pgn", "-")
        .assertAnswers("1 game: 1 good, 0 bad");
  }

  @Test
  void aZipMembersNameMayBeInTheDosEncoding() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(out, Charset.forName("IBM437"))) {
      zip.putNextEntry(new ZipEntry("Müller.pgn"));
      zip.write(BAD.getBytes(UTF_8));
    }
    Run run = Run.withInput(out.toByteArray(), "pgn", "-");
    assertTrue(run.out().startsWith("standard input:Müller.pgn: game 1"), run.out());
  }

  @Test
  void gamesThatWereNotSelectedStillCountBeforeACut() throws IOException {
    byte[] archive = compress("gz", GOOD.repeat(40).getBytes(UTF_8));
    Run run =
        Run.withInput(
            Arrays.copyOf(archive, archive.length - 20), "pgn", "-", "--player", "nobody");
    assertEquals(1, run.status(), run.err());
    assertTrue(run.out().endsWith(" good, 1 bad, 0 selected\n"), run.out());
  }
}
